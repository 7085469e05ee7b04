import type { ParsedMail } from 'mailparser';
import { headerOf, mailboxesOf, messageIdsIn, storableAddress } from './headers';
import { splitSource } from './source';
import { storableLine } from './storable';
import type { Bounce, FailedRecipient } from './types';

const MAX_REPLY = 500;
const MAX_RECIPIENTS = 50;
const STATUS_TYPE = /^message\/(global-)?delivery-status$/;
const RETURNED_TYPE = /^(message\/(rfc822|global|global-headers)|text\/rfc822-headers)$/;

const failedRecipient = (address: string, reply: string): FailedRecipient => ({
  address: storableAddress(address),
  reply: storableLine(reply, MAX_REPLY),
});

/** The first "Name: value" field of that name, with its continuation lines. */
function fieldOf(text: string, name: string): string {
  return new RegExp(`^${name}:(.*(?:\\r?\\n[ \\t].*)*)`, 'im').exec(text)?.[1]?.trim() ?? '';
}

/** Addresses and replies come after their type, as in "rfc822; anna@example.com". */
const withoutType = (field: string): string => field.replace(/^[\w-]+ ?;\s*/, '');

/** RFC 3464 gives each recipient a block. Only `failed` is final: a delayed mail may still arrive. */
function failuresInStatus(status: string): FailedRecipient[] {
  return status
    .split(/\r?\n\r?\n/)
    .filter((block) => /^failed/i.test(fieldOf(block, 'action')))
    .map((block) => {
      const address = withoutType(fieldOf(block, 'original-recipient') || fieldOf(block, 'final-recipient'));
      const reply = withoutType(fieldOf(block, 'diagnostic-code')) || fieldOf(block, 'status');
      return failedRecipient(address.replace(/^<|>$/g, ''), reply);
    });
}

/** Exim names the addresses in a header, and qmail starts a paragraph with each. Both give the reason below it. */
function failuresInText(mail: ParsedMail): FailedRecipient[] {
  if (/delay|warning|ritard/i.test(mail.subject ?? '')) return [];
  const text = mail.text ?? '';
  const named = headerOf(mail, 'x-failed-recipients').match(/[^\s,]+/g);
  const addresses = named ?? [...text.matchAll(/^<([^\s<>]{3,254})>:/gm)].map(([, address = '']) => address);
  return addresses.slice(0, MAX_RECIPIENTS).map((address) => {
    const below = text.includes(address) ? text.slice(text.indexOf(address) + address.length) : '';
    return failedRecipient(address, below.replace(/^>?:?\s*/, '').split('\n\n', 1)[0] ?? '');
  });
}

/** Never by References, which also names the earlier mails of the thread, and those did arrive. */
function idsOfReturned(mail: ParsedMail, status: string): string[] {
  const returned = mail.attachments.find(({ contentType }) => RETURNED_TYPE.test(contentType));
  const headers = returned ? splitSource(returned.content).head.toString() : (mail.text ?? '');
  const places = [
    fieldOf(headers, 'message-id'),
    fieldOf(status, 'x-original-message-id'),
    headerOf(mail, 'in-reply-to'),
  ];
  return places.map(messageIdsIn).find((ids) => ids.length > 0) ?? [];
}

/** What a mail server or a mail program reports about another mail. Null for anything else. */
export function readReport(mail: ParsedMail): Bounce | 'receipt' | null {
  const isReport = /^multipart\/report/i.test(headerOf(mail, 'content-type'));
  const sender = mailboxesOf(mail.from)[0]?.address ?? headerOf(mail, 'from');
  const isFromServer =
    /^mailer-daemon\b/i.test(sender) || (/^postmaster@/.test(sender) && headerOf(mail, 'return-path') === '<>');
  // A person may attach a bounce to ask about it.
  if (!isReport && !isFromServer) return null;
  const status = mail.attachments.find(({ contentType }) => STATUS_TYPE.test(contentType))?.content.toString() ?? '';
  const recipients = (status ? failuresInStatus(status) : isFromServer ? failuresInText(mail) : []).slice(
    0,
    MAX_RECIPIENTS,
  );
  return recipients.length > 0 ? { messageIds: idsOfReturned(mail, status), recipients } : 'receipt';
}
