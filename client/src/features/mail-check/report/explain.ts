import type { Language } from '@shared/rules/language';
import type { FindingLevel, MailCheck, MailFinding } from '@shared/rules/mail-check/result';
import { formatDate } from '@/lib/dates';
import type { it } from './messages.it';
import type { FindingWords } from './wording';

type Words = typeof it;

export type Explained = MailFinding & FindingWords;

const WORST_FIRST: FindingLevel[] = ['bad', 'failed', 'warning', 'info', 'good'];

export const isPressing = ({ level }: MailFinding): boolean => level !== 'info' && level !== 'good';

export const isMissing = ({ code }: MailFinding): boolean => code === 'domain-not-found';

/** The verdict in words. A name that doesn't exist has one only if a parent domain's policy covers it. */
export function headline({ verdict, findings }: MailCheck, t: Words): Words['verdicts']['unknown'] {
  const usual = t.verdicts[verdict];
  if (!findings.some(isMissing)) return usual;
  if (verdict === 'unknown') return { ...usual, ...t.notFound };
  return { ...usual, title: t.unusedSubdomain.titles[verdict], text: t.unusedSubdomain.text };
}

/** The findings with their words, worst first. */
export function explain({ domain, verdict, findings }: MailCheck, t: Words): Explained[] {
  return [...findings]
    .sort((one, other) => WORST_FIRST.indexOf(one.level) - WORST_FIRST.indexOf(other.level))
    .map((finding) => {
      const { name = domain, names = [], address = '', term = '', count = 0, percent = 0 } = finding.params;
      if (isMissing(finding) && verdict !== 'unknown') return { ...finding, ...t.unusedSubdomain.finding(name) };
      const facts = { name, names: names.join(', '), address, term, count: `${count}`, percent: `${percent}` };
      return { ...finding, ...t.findings[finding.code](facts) };
    });
}

/** Each fix mends one thing in the record as it is now, so a second one would undo the first. */
export function hasRivalFixes(findings: MailFinding[]): boolean {
  const fixes = findings.flatMap(({ fix }) => fix ?? []);
  return fixes.some((fix) => fixes.some(({ name, value }) => name === fix.name && value !== fix.value));
}

/** The whole report as plain text, to paste into a message. */
export function reportText(check: MailCheck, t: Words, language: Language): string {
  const findings = explain(check, t).map(({ level, topic, title, meaning, records, step, fix }) => [
    `[${t.levels[level]}] ${t.topics[topic]}: ${title}`,
    meaning,
    ...records.map(({ name, value }) => `${t.found} (${name}): ${value}`),
    step,
    ...(['type', 'name', 'value'] as const).map((part) => fix && `  ${t.record[part]}: ${fix[part]}`),
  ]);
  const heading = [
    `${check.domain}: ${t.verdicts[check.verdict].word}`,
    t.checkedAt(formatDate(check.checkedAt, language, 'dateTime')),
    hasRivalFixes(check.findings) && t.oneAtATime,
  ];
  return [heading, ...findings].map((lines) => lines.filter(Boolean).join('\n')).join('\n\n');
}
