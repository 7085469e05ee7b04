import { unescape as percentDecoded } from 'node:querystring';
import addressparser from 'nodemailer/lib/addressparser';
import type { Config } from '../../platform/config';
import type { Queryable } from '../../platform/database';
import { listMembers } from '../../platform/members';
import { readSettings } from '../../platform/settings';
import type { Owner } from './owner';

export function senderAddress({ mail, adminEmail }: Config): string {
  return addressparser(mail?.from, { flatten: true })[0]?.address.toLowerCase() ?? adminEmail;
}

/** Those of the mailboxes that are read, as far as their users are addresses. */
function mailboxAddresses({ imapUrls }: Config): string[] {
  const users = imapUrls.map((url) => percentDecoded(new URL(url).username).toLowerCase());
  return users.filter((user) => /^[^@\\/*]+@[^@\\/*]+$/.test(user));
}

/** The firm's and its members'. None is a customer's, even if somebody tried a form with it. */
export async function ownAddresses(db: Queryable, config: Config): Promise<Set<string>> {
  const { contacts } = await readSettings(db);
  const team = (await listMembers(db, config)).map(({ email }) => email);
  return new Set([...team, senderAddress(config), ...mailboxAddresses(config), contacts.email, contacts.careersEmail]);
}

/** Where answers should go: the address that the site gives out, unless only another mailbox is read. */
export async function replyAddress(db: Queryable, config: Config, { area }: Owner): Promise<string> {
  const { contacts } = await readSettings(db);
  const published = area === 'hiring' ? contacts.careersEmail : contacts.email;
  const read = mailboxAddresses(config);
  const wanted = [published, contacts.email, senderAddress(config)];
  return wanted.find((address) => read.includes(address)) ?? read[0] ?? published;
}
