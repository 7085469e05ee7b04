import type { DnsRecord, MailFinding } from '@shared/rules/mail-check/result';
import { finding, lookupFailed, recordsAt } from './finding';
import type { Lookups } from './lookups';
import { mailHosts } from './receiving';
import { isSpf, mendTerm, readSpf, type SpfTerm, writeSpf } from './spf-record';
import { MAX_SPF_LOOKUPS, type Place, type SpfWalk, walkSpf } from './spf-walk';

const MAX_VOIDS = 2;

/** Providers that send from other servers than those that receive, by the ending of their MX hosts. */
const PROVIDERS: [host: RegExp, term: string][] = [
  [/\.google(mail)?\.com$/, 'include:_spf.google.com'],
  [/\.(protection\.outlook\.com|mx\.microsoft)$/, 'include:spf.protection.outlook.com'],
];

/** `passesEveryone` is null when a failed lookup hides it. */
export type SpfResult = { passesEveryone: boolean | null; findings: MailFinding[] };

async function missing(dns: Lookups, domain: string): Promise<MailFinding> {
  const answer = await dns.mx(domain);
  const hosts = mailHosts(answer);
  if (answer.status !== 'failed' && hosts.length === 0) {
    return finding('spf', 'spf-missing-unused', { fix: { name: domain, value: 'v=spf1 -all' } });
  }
  const senders = PROVIDERS.find(([ending]) => hosts.some((host) => ending.test(host)))?.[1] ?? 'mx';
  return finding('spf', 'spf-missing', { fix: { name: domain, value: `v=spf1 ${senders} ~all` } });
}

const mended = (terms: SpfTerm[]): SpfTerm[] =>
  terms.flatMap((term) => (term.kind === 'invalid' ? (mendTerm(term) ?? []) : term));

/** One record that ends in `~all`. A redirect would hand the ending to another domain, so it becomes an include. */
function merged(domain: string, records: string[]): string {
  const terms = records.flatMap((record) => mended(readSpf(record)));
  const asInclude = (term: SpfTerm): SpfTerm => ({ ...term, kind: 'include', text: `include:${term.target}` });
  const senders = terms.filter(({ kind, target }) => kind !== 'all' && !(kind === 'redirect' && target === domain));
  return writeSpf(senders.map((term) => (term.kind === 'redirect' ? asInclude(term) : term)));
}

function describe(own: DnsRecord, terms: SpfTerm[], walk: SpfWalk): MailFinding[] {
  const { outcome, lookups: count } = walk;
  const isOwn = ({ term, via }: Place): boolean => term === via;
  const voids = walk.voids.length > MAX_VOIDS ? walk.voids : [];
  const opening = outcome?.qualifier === '+' ? outcome.place : undefined;

  // One record mends all that the domain itself can, so that no finding's fix undoes another's.
  const dropped = [...[...walk.broken, ...walk.loops, ...voids].filter(isOwn), opening].map((place) => place?.via);
  const fix = { name: own.name, value: writeSpf(mended(terms.filter((term) => !dropped.includes(term)))) };
  const about = (place: Place): { records: DnsRecord[]; fix?: DnsRecord } => ({
    records: [own, ...walk.records.filter(({ name }) => name === place.domain)],
    fix: isOwn(place) ? fix : undefined,
  });

  const findings: MailFinding[] = [];
  const add = (code: MailFinding['code'], details: Parameters<typeof finding>[2]): void =>
    void findings.push(finding('spf', code, { records: [own], ...details }));
  const [[invalid], [broken], [loop], [macro]] = [walk.invalid, walk.broken, walk.loops, walk.macros];
  if (opening) add('spf-pass-all', { ...about(opening), fix, name: opening.domain, term: opening.term.text });
  if (invalid) add('spf-invalid', { ...about(invalid), name: invalid.domain, term: invalid.term.text });
  if (broken) add('spf-broken-include', { ...about(broken), name: broken.term.target });
  if (loop) add('spf-loop', { ...about(loop), name: loop.term.target });
  if (count > MAX_SPF_LOOKUPS) add('spf-too-many-lookups', { records: [own, ...walk.records], count });
  if (voids.length > 0) {
    const names = [...new Set(voids.map(({ term, domain }) => term.target ?? domain))];
    const canMend = voids.filter((place) => !isOwn(place)).length <= MAX_VOIDS;
    add('spf-too-many-voids', { count: voids.length, names, fix: canMend ? fix : undefined });
  }
  const [failure] = walk.failures.toSorted((a, b) => Number(b.isDeciding) - Number(a.isDeciding));
  if (failure) add('lookup-failed', { name: failure.name });

  if (findings.length === 0 && outcome) {
    const { qualifier } = outcome;
    if (qualifier === '~') add('spf-soft', { count });
    else if (qualifier === '-') add(terms[0]?.kind === 'all' ? 'spf-no-senders' : 'spf-strict', { count });
    else add('spf-neutral', { fix: { ...fix, value: merged(own.name, [fix.value]) } });
  }
  if (macro) add('spf-macro', { term: macro.term.text });
  return findings;
}

export async function checkSpf(dns: Lookups, domain: string): Promise<SpfResult> {
  const answer = await dns.txt(domain);
  if (answer.status === 'failed') return { passesEveryone: null, findings: [lookupFailed('spf', domain)] };
  if (answer.status === 'no-name') return { passesEveryone: false, findings: [] };
  const records = answer.records.filter(isSpf);
  const [record] = records;
  if (!record) return { passesEveryone: false, findings: [await missing(dns, domain)] };
  if (records.length > 1) {
    const fix = { name: domain, value: merged(domain, records) };
    const details = { records: recordsAt(domain, records), count: records.length, fix };
    return { passesEveryone: false, findings: [finding('spf', 'spf-multiple', details)] };
  }
  const terms = readSpf(record);
  const walk = await walkSpf(dns, domain, terms);
  const isHidden = walk.failures.some(({ isDeciding }) => isDeciding);
  return {
    passesEveryone: walk.outcome?.qualifier === '+' || (isHidden ? null : false),
    findings: describe({ name: domain, value: record }, terms, walk),
  };
}
