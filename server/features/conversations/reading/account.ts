import { createHash } from 'node:crypto';
import { unescape as percentDecode } from 'node:querystring';
import type { Config } from '../../../platform/config';

/** One address of `IMAP_URL`, taken apart. */
export type Account = {
  key: string;
  user: string;
  password: string;
  /** As in a URL: an IPv6 address is in brackets. */
  host: string;
  port: number;
  isTls: boolean;
};

function accountOf(address: string): Account {
  const url = new URL(address);
  const isTls = url.protocol === 'imaps:';
  const host = url.hostname.toLowerCase();
  const port = Number(url.port) || (isTls ? 993 : 143);
  // Unlike decodeURIComponent, this leaves alone a % that starts no escape.
  const user = percentDecode(url.username);
  const key = createHash('sha256').update(`${user.toLowerCase()}@${host}:${port}`).digest('hex');
  return { key, user, password: percentDecode(url.password), host, port, isTls };
}

/** A mailbox that is listed twice is read once. */
export function accountsOf({ imapUrls }: Config): Account[] {
  return [...new Map(imapUrls.map(accountOf).map((account) => [account.key, account])).values()];
}
