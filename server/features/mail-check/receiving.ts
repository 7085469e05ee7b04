import type { MxRecord } from 'node:dns';
import type { MailFinding } from '@shared/rules/mail-check/result';
import { finding, lookupFailed, recordsAt } from './finding';
import type { Answer, Lookups } from './lookups';
import { readTags } from './tags';

const byPriority = (records: MxRecord[]): MxRecord[] => records.toSorted((a, b) => a.priority - b.priority);

/** A null MX has an empty host, and is left out. */
export const mailHosts = ({ records }: Answer<MxRecord>): string[] =>
  byPriority(records).flatMap(({ exchange }) => exchange.toLowerCase() || []);

async function checkMx(dns: Lookups, domain: string): Promise<MailFinding> {
  const answer = await dns.mx(domain);
  if (answer.status === 'failed') return lookupFailed('mx', domain);
  const names = mailHosts(answer);
  const lines = byPriority(answer.records).map(({ priority, exchange }) => `${priority} ${exchange || '.'}`);
  const records = recordsAt(domain, lines);
  if (names.length === 0) return finding('mx', records.length > 0 ? 'mx-null' : 'mx-none', { records });
  return finding('mx', names.length < records.length ? 'mx-null-mixed' : 'mx-found', { records, names });
}

/** MTA-STS and TLS-RPT are each announced by one record, with a version and one tag that it can't do without. */
type Announcement = {
  topic: 'mta-sts' | 'tls-rpt';
  name: string;
  version: string;
  tag: string;
  isValid: RegExp;
  suggested: string;
  params: MailFinding['params'];
};

async function checkAnnouncement(dns: Lookups, announcement: Announcement): Promise<MailFinding> {
  const { topic, name, version, tag, isValid, suggested, params } = announcement;
  const answer = await dns.txt(name);
  if (answer.status === 'failed') return lookupFailed(topic, name);
  const texts = answer.records.filter((text) => text.startsWith(`v=${version}`));
  const records = recordsAt(name, texts);
  const isSound = texts.length === 1 && isValid.test(readTags(texts[0] ?? '').get(tag) ?? '');
  if (isSound) return finding(topic, `${topic}-found`, { records });
  const fix = { name, value: `v=${version}; ${tag}=${suggested}` };
  return finding(topic, `${topic}-${texts.length > 0 ? 'invalid' : 'missing'}`, { ...params, records, fix });
}

/** How the domain receives mail: its servers, and whether it asks for encryption on the way to them. */
export async function checkReceiving(dns: Lookups, domain: string, now: Date): Promise<MailFinding[]> {
  const address = `tls-reports@${domain}`;
  const [mx, ...announcements] = await Promise.all([
    checkMx(dns, domain),
    checkAnnouncement(dns, {
      topic: 'mta-sts',
      name: `_mta-sts.${domain}`,
      version: 'STSv1',
      tag: 'id',
      isValid: /^[a-z\d]{1,32}$/i,
      suggested: now.toISOString().slice(0, 10).replaceAll('-', ''),
      params: { name: `https://mta-sts.${domain}/.well-known/mta-sts.txt` },
    }),
    checkAnnouncement(dns, {
      topic: 'tls-rpt',
      name: `_smtp._tls.${domain}`,
      version: 'TLSRPTv1',
      tag: 'rua',
      isValid: /^(mailto:[^@\s]+@|https:\/\/)\S/i,
      suggested: `mailto:${address}`,
      params: { address },
    }),
  ]);
  const receivesNothing = mx.code === 'mx-null' || mx.code === 'mx-none';
  return [mx, ...announcements.filter(({ code }) => !(receivesNothing && code.endsWith('-missing')))];
}
