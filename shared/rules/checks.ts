import { TIME_ZONE } from './days';
import { type Language, LOCALES, type Localized } from './language';
import type { FindingCode, MailVerdict } from './mail-check/result';
import { VERDICT_NAMES, weakPoints } from './mail-check/summary';
import { assessNis2, type Nis2Answers, type Nis2Assessment } from './nis2/assess';
import { describeNis2 } from './nis2/words';

/** What a visitor's request takes along from the self-checks. */
export type SentChecks = {
  nis2?: Nis2Answers;
  email?: { domain: string; verdict: MailVerdict; findings: FindingCode[] };
};

/** The same as it is stored. The NIS2 result stays that of its day when the rules change. */
export type Checks = Pick<SentChecks, 'email'> & {
  nis2?: { answers: Nis2Answers } & Pick<Nis2Assessment, 'result' | 'atLeast' | 'rulesDate'>;
};

export type CheckId = keyof Checks;

export const CHECK_NAMES: Record<CheckId, Localized> = {
  nis2: { it: 'Verifica NIS2', en: 'NIS2 check' },
  email: { it: 'Verifica email', en: 'Email check' },
};

const LABELS = {
  it: { rules: 'Data delle regole', domain: 'Dominio', weakPoints: 'Punti deboli' },
  en: { rules: 'Date of the rules', domain: 'Domain', weakPoints: 'Weak points' },
};

export function withResults({ nis2, email }: SentChecks): Checks {
  if (!nis2) return { email };
  const { result, atLeast, rulesDate } = assessNis2(nis2);
  return { nis2: { answers: nis2, result, atLeast, rulesDate }, email };
}

type Line = { label: string; value: string };

export type CheckDescription = { id: CheckId; name: string; result: string; lines: Line[] };

/** Each check's result, and what it rests on, in words. */
export function describeChecks(checks: Checks | null, language: Language): CheckDescription[] {
  const t = LABELS[language];
  const described: CheckDescription[] = [];
  const add = (id: CheckId, result: string, lines: Line[]): void =>
    void described.push({ id, name: CHECK_NAMES[id][language], result, lines: lines.filter(({ value }) => value) });
  if (checks?.nis2) {
    const { result, lines } = describeNis2(checks.nis2.answers, language, checks.nis2);
    add('nis2', result, [...lines, { label: t.rules, value: dayInWords(checks.nis2.rulesDate, language) }]);
  }
  if (checks?.email) {
    const { domain, verdict, findings } = checks.email;
    add('email', VERDICT_NAMES[verdict][language], [
      { label: t.domain, value: domain },
      { label: t.weakPoints, value: weakPoints(findings, language).join('; ') },
    ]);
  }
  return described;
}

// Made on first use and kept, because an export words thousands of rows.
const dayFormats: Partial<Record<Language, Intl.DateTimeFormat>> = {};

function dayInWords(day: string, language: Language): string {
  dayFormats[language] ??= new Intl.DateTimeFormat(LOCALES[language], { dateStyle: 'long', timeZone: TIME_ZONE });
  return dayFormats[language].format(new Date(day));
}

export const linesInWords = (lines: Line[]): string => lines.map(({ label, value }) => `${label}: ${value}`).join('\n');

/** One row for each check: its result, and under it the answers. */
export function checkRows(checks: Checks | null, language: Language): Line[] {
  return describeChecks(checks, language).map(({ name, result, lines }) => ({
    label: name,
    value: `${result}\n${linesInWords(lines)}`,
  }));
}
