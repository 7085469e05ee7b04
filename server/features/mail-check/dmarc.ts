import type { DnsRecord, MailFinding, MailVerdict } from '@shared/rules/mail-check/result';
import { type DmarcRecord, type DmarcWalk, dmarcName, psdOf } from './dmarc-walk';
import { finding, lookupFailed, recordsAt } from './finding';
import { reportAddresses, reportsMailbox } from './reports';
import { withTags } from './tags';

const POLICIES = ['none', 'quarantine', 'reject'] as const;
type Policy = (typeof POLICIES)[number];

/** The verdict as far as DMARC goes. */
export type DmarcResult = { verdict: MailVerdict; findings: MailFinding[] };

const policyIn = ({ tags }: DmarcRecord, tag: string): Policy | undefined =>
  POLICIES.find((policy) => policy === tags.get(tag)?.toLowerCase());

/** The safe first record: it changes no delivery, and brings the reports that show who really sends. */
const watching = (domain: string): DnsRecord => ({
  name: dmarcName(domain),
  value: `v=DMARC1; p=none; rua=mailto:${reportsMailbox(domain)}`,
});

function judge(record: DmarcRecord, domain: string, exists: boolean): DmarcResult {
  const { tags, domain: name } = record;
  const isInherited = name !== domain;
  const tag = (isInherited && (exists ? ['sp'] : ['np', 'sp']).find((each) => tags.has(each))) || 'p';
  const policy = policyIn(record, tag);
  const isTesting = tags.get('t')?.toLowerCase() === 'y';
  const percent = /^\d+$/.test(tags.get('pct') ?? '') ? Number(tags.get('pct')) : 100;
  // A suffix's record is its registry's, so the domain has to publish one of its own.
  const isRegistrys = isInherited && psdOf(record) === 'y';

  const records = recordsAt(dmarcName(name), [record.text]);
  const about = (changes: Record<string, string | null>): { name: string; records: DnsRecord[]; fix?: DnsRecord } => ({
    name,
    records,
    fix: isRegistrys ? undefined : { name: dmarcName(name), value: withTags(tags, { v: 'DMARC1', ...changes }) },
  });
  const spoofable = (found: MailFinding): DmarcResult => ({ verdict: 'spoofable', findings: [found] });
  const address = reportsMailbox(isRegistrys ? domain : name);
  const isWatched = !isRegistrys && reportAddresses(record).length > 0;
  const reports: Record<string, string> = isWatched ? {} : { rua: `mailto:${address}` };
  const firstStep = (changes: Record<string, string>): ReturnType<typeof about> =>
    isRegistrys ? { name, records, fix: watching(domain) } : about({ ...changes, ...reports });

  if (!policy || !policyIn(record, 'p') || tags.get('v') !== 'DMARC1') {
    const valid = Object.fromEntries(['p', tag].map((each) => [each, policyIn(record, each) ?? 'none']));
    return spoofable(finding('dmarc', 'dmarc-invalid', firstStep(valid)));
  }
  if (policy === 'none') {
    const term = isRegistrys ? 'p' : tag;
    if (!isWatched) return spoofable(finding('dmarc', 'dmarc-none-unwatched', { ...firstStep({}), address, term }));
    return spoofable(finding('dmarc', 'dmarc-none', about({ [tag]: 'quarantine', t: null, pct: null })));
  }
  const inFull = about({ t: null, pct: null });
  if (isTesting && policy === 'quarantine') return spoofable(finding('dmarc', 'dmarc-testing-none', inFull));

  const findings: MailFinding[] = [];
  if (percent < 100) findings.push(finding('dmarc', 'dmarc-partial', { ...inFull, percent }));
  else findings.push(finding('dmarc', isTesting ? 'dmarc-quarantine' : `dmarc-${policy}`, { name, records }));
  if (isTesting) findings.push(finding('dmarc', 'dmarc-testing', inFull));
  const open = ['sp', 'np'].filter((each) => tags.has(each) && (policyIn(record, each) ?? 'none') === 'none');
  if (!isInherited && open.length > 0) {
    const closed = Object.fromEntries(open.map((each) => [each, null]));
    findings.push(finding('dmarc', 'dmarc-subdomains-open', about(closed)));
  }
  return { verdict: percent < 100 ? 'partial' : 'protected', findings };
}

/** `exists` is null when that could not be looked up, which matters only where `np` could apply. */
export function judgeDmarc(walk: DmarcWalk, domain: string, exists: boolean | null): DmarcResult {
  if ('failedAt' in walk) return { verdict: 'unknown', findings: [lookupFailed('dmarc', walk.failedAt)] };
  const { applies, seen } = walk;
  const slips = seen.flatMap(({ domain: name, several, misspelt }) => {
    if (several.length + misspelt.length === 0) return [];
    const records = recordsAt(dmarcName(name), [...several, ...misspelt]);
    // Beside a policy that applies, a record that only watches could lower the protection.
    const details = { name, records, count: records.length, fix: applies ? undefined : watching(name) };
    return finding('dmarc', several.length > 0 ? 'dmarc-multiple' : 'dmarc-invalid', details);
  });
  if (!applies) {
    const missing = finding('dmarc', 'dmarc-missing', { address: reportsMailbox(domain), fix: watching(domain) });
    return { verdict: 'spoofable', findings: slips.length > 0 ? slips : [missing] };
  }
  const { verdict, findings } = judge(applies, domain, exists ?? true);
  if (exists === null && judge(applies, domain, false).verdict !== verdict) {
    return { verdict: 'unknown', findings: [lookupFailed('dmarc', domain)] };
  }
  if (applies.domain !== domain) findings.push(finding('dmarc', 'dmarc-inherited', { name: applies.domain }));
  return { verdict, findings: [...findings, ...slips] };
}
