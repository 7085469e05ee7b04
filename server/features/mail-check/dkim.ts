import type { MailFinding } from '@shared/rules/mail-check/result';
import { finding, lookupFailed, recordsAt } from './finding';
import type { Lookups } from './lookups';
import { readTags } from './tags';

/** DNS can't list a domain's selectors. These are the defaults of common providers and mail servers. */
const SELECTORS =
  'selector1 selector2 google a1 default dkim mail k1 k2 s1 s2 zmail fm1 protonmail brevo1 mailjet'.split(' ');

/** An empty `p` is a key that was revoked. */
function isKey(record: string): boolean {
  const tags = readTags(record);
  return (tags.get('v') ?? 'DKIM1') === 'DKIM1' && /^[a-z\d+/=\s]{40,}$/i.test(tags.get('p') ?? '');
}

export async function checkDkim(dns: Lookups, domain: string): Promise<MailFinding> {
  const tried = await Promise.all(
    SELECTORS.map(async (selector) => {
      const name = `${selector}._domainkey.${domain}`;
      const { status, records } = await dns.txt(name);
      return { selector, name, status, keys: recordsAt(name, records.filter(isKey)) };
    }),
  );
  const found = tried.filter(({ keys }) => keys.length > 0);
  if (found.length > 0) {
    const names = found.map(({ selector }) => selector);
    return finding('dkim', 'dkim-found', { names, records: found.flatMap(({ keys }) => keys) });
  }
  const failed = tried.find(({ status }) => status === 'failed');
  return failed ? lookupFailed('dkim', failed.name) : finding('dkim', 'dkim-not-found', { count: SELECTORS.length });
}
