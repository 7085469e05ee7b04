import type { MailFinding } from '@shared/rules/mail-check/result';
import { type DmarcRecord, dmarcName } from './dmarc-walk';
import { finding, lookupFailed } from './finding';
import type { Lookups } from './lookups';
import { registeredDomain } from './public-names';
import { readTags, withTags } from './tags';

const MAX_OUTSIDE_ADDRESSES = 3;

export const reportsMailbox = (domain: string): string => `dmarc@${domain}`;

const hostOf = (address: string): string => address.slice(address.indexOf('@') + 1).toLowerCase();

/** Where aggregate reports go, without any legacy size limit such as `!10m`. */
export const reportAddresses = ({ tags }: DmarcRecord): string[] =>
  (tags.get('rua') ?? '').split(',').flatMap((uri) => /^mailto:([^@\s]+@[\w.-]+)(!\w+)?$/i.exec(uri.trim())?.[1] ?? []);

/** Receivers send reports to another organisation only if it says in DNS that it takes them. */
async function checkConsent(dns: Lookups, domain: string, address: string): Promise<MailFinding[]> {
  const name = `${domain}._report._dmarc.${hostOf(address)}`;
  const { status, records } = await dns.txt(name);
  if (status === 'failed') return [lookupFailed('dmarc-reports', name)];
  if (records.some((record) => readTags(record).get('v') === 'DMARC1')) return [];
  const fix = { name, value: 'v=DMARC1' };
  return [finding('dmarc-reports', 'reports-unauthorised', { address, name: hostOf(address), fix })];
}

export async function checkReports(dns: Lookups, record: DmarcRecord): Promise<MailFinding[]> {
  const { domain, tags } = record;
  const addresses = [...new Set(reportAddresses(record))];
  if (addresses.length === 0) {
    const address = reportsMailbox(domain);
    const fix = { name: dmarcName(domain), value: withTags(tags, { rua: `mailto:${address}` }) };
    return [finding('dmarc-reports', 'reports-off', { address, fix })];
  }
  const outside = addresses
    .filter((address) => registeredDomain(hostOf(address)) !== registeredDomain(domain))
    .slice(0, MAX_OUTSIDE_ADDRESSES);
  const problems = (await Promise.all(outside.map((address) => checkConsent(dns, domain, address)))).flat();
  const names = addresses.filter((address) => !problems.some(({ params }) => params.address === address));
  return names.length > 0 ? [finding('dmarc-reports', 'reports-on', { names }), ...problems] : problems;
}
