import { setTimeout as sleep } from 'node:timers/promises';
import type { MailCheck, MailFinding, MailVerdict } from '@shared/rules/mail-check/result';
import { checkDkim } from './dkim';
import { judgeDmarc } from './dmarc';
import { psdOf, walkDmarc } from './dmarc-walk';
import { finding } from './finding';
import { createLookups } from './lookups';
import { checkReceiving } from './receiving';
import { checkReports } from './reports';
import { checkSpf } from './spf';

const HEAD_START_MS = 3000;

/** One open door is enough, whatever else could not be looked up. */
function verdictOf(dmarc: MailVerdict, spfPassesEveryone: boolean | null): MailVerdict {
  if (dmarc === 'spoofable' || spfPassesEveryone) return 'spoofable';
  return spfPassesEveryone === null ? 'unknown' : dmarc;
}

/** These findings' own fixes already ask for reports. */
const ASKS_FOR_REPORTS: MailFinding['code'][] = ['dmarc-none-unwatched', 'dmarc-invalid'];

/** Reads from DNS alone whether strangers can send mail in a domain's name. With no `servers`, the machine's answer. */
export async function checkMailDomain(domain: string, servers: string[], now: Date): Promise<MailCheck> {
  const dns = createLookups(servers);
  const result = (verdict: MailVerdict, findings: MailFinding[]): MailCheck => ({
    domain,
    verdict,
    findings,
    checkedAt: now.toISOString(),
  });

  // What decides the verdict goes first, so that the rest can't use up its lookups. If it stalls, the rest starts anyway.
  const deciding = Promise.all([dns.txt(domain), walkDmarc(dns, domain), checkSpf(dns, domain)]);
  const early = await Promise.race([deciding, sleep(HEAD_START_MS, null, { ref: false })]);
  const lookUpRest = () => Promise.all([checkReceiving(dns, domain, now), checkDkim(dns, domain)]);
  const [[{ status }, walk, spf], rest] = await Promise.all([deciding, early ? null : lookUpRest()]);
  const applies = 'applies' in walk ? walk.applies : undefined;
  const isRegistrys = applies?.domain !== domain && psdOf(applies) === 'y';
  const dmarc = judgeDmarc(walk, domain, status === 'failed' ? null : status === 'answered');

  if (status === 'no-name') {
    const notFound = finding('domain', 'domain-not-found', { name: domain });
    // A made-up subdomain of a real domain can be forged too, and that domain's policy says what becomes of it.
    return applies && !isRegistrys
      ? result(dmarc.verdict, [notFound, ...dmarc.findings])
      : result('unknown', [notFound]);
  }

  const skipsReports = isRegistrys || dmarc.findings.some(({ code, fix }) => fix && ASKS_FOR_REPORTS.includes(code));
  const [[receiving, dkim], reports] = await Promise.all([
    rest ?? lookUpRest(),
    applies && !skipsReports ? checkReports(dns, applies) : [],
  ]);
  const findings = [...dmarc.findings, ...spf.findings, dkim, ...reports, ...receiving];
  return result(verdictOf(dmarc.verdict, spf.passesEveryone), findings);
}
