import type { AddressObject, ParsedMail } from 'mailparser';
import { storableLine } from './storable';
import type { Mailbox, ParsedMessage } from './types';

const MAX_SUBJECT = 500;
const MAX_NAME = 200;
const MAX_ADDRESS = 254;
const MAX_RECIPIENTS = 200;
const MAX_REFERENCES = 50;
/** Outside these years the sender's clock was never set. */
const [FIRST_YEAR, LAST_YEAR] = [1990, 2199];
/** Zones that Italian servers write by name, and that `Date` doesn't know. */
const ZONES: Record<string, string> = { CET: '+0100', CEST: '+0200' };

/** A header as it was written, on one line. Empty when there is none. */
export function headerOf(mail: ParsedMail, name: string): string {
  const line = mail.headerLines?.find(({ key }) => key === name)?.line ?? '';
  return line
    .slice(line.indexOf(':') + 1)
    .replace(/\s+/g, ' ')
    .trim();
}

/** The ids in a header, which may also hold comments, or one id without its brackets. */
export function messageIdsIn(header: string): string[] {
  const ids = header.match(/<[!-;=?-~]{1,500}>/g) ?? [];
  return ids.length === 0 && /^[!-;=?-~]{1,500}$/.test(header) ? [`<${header}>`] : ids;
}

export const storableAddress = (address: string): string => storableLine(address, MAX_ADDRESS).toLowerCase();

export function mailboxesOf(...headers: (AddressObject | AddressObject[] | undefined)[]): Mailbox[] {
  const mailboxes = headers
    .flat()
    .flatMap((header) => header?.value ?? [])
    .flatMap((entry) => entry.group ?? entry)
    .map(({ address = '', name }) => ({ address: storableAddress(address), name: storableLine(name, MAX_NAME) }))
    .filter(({ address }) => address.includes('@'));
  return [...new Map(mailboxes.map((mailbox) => [mailbox.address, mailbox])).values()].slice(0, MAX_RECIPIENTS);
}

/** The library's own `date` is the present moment when the header is wrong. */
function dateOf(mail: ParsedMail): Date | null {
  const header = headerOf(mail, 'date').replace(/(?<=:\d\d )CES?T$/, (zone) => ZONES[zone] ?? zone);
  // `Date` finds a day in nearly any text with a number in it.
  if (!/\d:\d\d/.test(header)) return null;
  const date = new Date(header);
  return date.getUTCFullYear() >= FIRST_YEAR && date.getUTCFullYear() <= LAST_YEAR ? date : null;
}

type Headers = Pick<
  ParsedMessage,
  'messageId' | 'inReplyTo' | 'references' | 'from' | 'to' | 'cc' | 'bcc' | 'subject' | 'sentAt'
>;

export function readHeaders(mail: ParsedMail): Headers {
  const idsOf = (name: string): string[] => messageIdsIn(headerOf(mail, name));
  return {
    messageId: idsOf('message-id')[0] ?? null,
    inReplyTo: idsOf('in-reply-to')[0] ?? null,
    references: idsOf('references').slice(-MAX_REFERENCES),
    from: mailboxesOf(mail.from)[0] ?? null,
    to: mailboxesOf(mail.to),
    cc: mailboxesOf(mail.cc),
    bcc: mailboxesOf(mail.bcc),
    subject: storableLine(mail.subject ?? '', MAX_SUBJECT),
    sentAt: dateOf(mail),
  };
}
