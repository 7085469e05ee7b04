import { readDomain } from '@shared/rules/mail-check/domain';
import type { MailFinding, MailVerdict } from '@shared/rules/mail-check/result';
import { checkMailDomain } from '../../features/mail-check/check';
import { isPublicDomain, registeredDomain } from '../../features/mail-check/public-names';
import { isExample } from '../../features/settings/launch-checklist';
import { systemClock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { type Finding, fine, warning } from './finding';

const VERDICTS: Record<MailVerdict, (domain: string) => string> = {
  protected: (domain) => `DMARC protects ${domain} from forged mail.`,
  partial: (domain) => `DMARC stops only part of the mail forged in the name of ${domain}.`,
  spoofable: (domain) => `Strangers can send mail in the name of ${domain}.`,
  unknown: (domain) => `DNS did not tell whether strangers can send mail in the name of ${domain}.`,
};

const summary = ({ code, params }: MailFinding): string => (params.name ? `${code} (${params.name})` : code);

/** The site's own mail check, on the domain that its mail comes from. */
export async function checkSendingDomain({ mail, dnsServers, publicUrl }: Config): Promise<Finding[]> {
  const read = readDomain(mail?.from ?? '');
  if (!('domain' in read) || !isPublicDomain(read.domain) || isExample(`@${registeredDomain(read.domain)}`)) return [];
  const { domain, verdict, findings } = await checkMailDomain(read.domain, dnsServers, systemClock.now());
  const problems = findings.filter(({ level }) => level !== 'good' && level !== 'info');
  const sentence = VERDICTS[verdict](domain);
  if (problems.length === 0) return [fine(sentence)];
  const fixes = new Set(problems.flatMap(({ fix }) => (fix ? `${fix.name} TXT "${fix.value}"` : [])));
  const mend = [
    `${publicUrl}/en/email-check explains each finding.`,
    ...(problems.some(({ code }) => code === 'lookup-failed') ? ['If lookups keep failing, check DNS_SERVERS.'] : []),
    ...(fixes.size > 0 ? [`Read it before you publish: ${[...fixes].join(', ')}`] : []),
  ];
  return [warning(`${sentence} Found: ${problems.map(summary).join(', ')}.`, mend.join(' '))];
}
