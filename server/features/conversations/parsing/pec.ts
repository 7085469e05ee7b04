import type { ParsedMail } from 'mailparser';
import { headerOf, mailboxesOf, messageIdsIn } from './headers';
import { decodeMime } from './mime';
import { failedRecipient } from './reports';
import type { Bounce } from './types';

// Certified mail (PEC, RFC 6109) arrives inside an envelope from the sender's provider, and is followed by receipts.

const FAILURE_RECEIPTS = ['errore-consegna', 'non-accettazione'];

const fileOf = ({ attachments }: ParsedMail, name: string): Buffer | undefined =>
  attachments.find(({ filename }) => filename?.toLowerCase() === name)?.content;

/** Null when it is not a provider's receipt. */
export function readPecReceipt(mail: ParsedMail): Bounce | 'receipt' | null {
  const type = headerOf(mail, 'x-ricevuta').toLowerCase();
  if (!type) return null;
  if (!FAILURE_RECEIPTS.includes(type)) return 'receipt';
  const data = fileOf(mail, 'daticert.xml')?.toString() ?? '';
  const element = (name: string): string => new RegExp(`<${name}(?: [^<>]*)?>([^<]*)<`).exec(data)?.[1] ?? '';
  return {
    messageIds: messageIdsIn(headerOf(mail, 'x-riferimento-message-id')),
    recipients: [failedRecipient(element('consegna') || element('destinatari'), element('errore-esteso'))],
  };
}

/** The mail inside a PEC envelope, or the same mail if it is in none. The provider's signature is not verified. */
export async function openEnvelope(mail: ParsedMail): Promise<{ mail: ParsedMail; isPec: boolean }> {
  const transport = headerOf(mail, 'x-trasporto').toLowerCase();
  const isPec = transport === 'posta-certificata';
  // "errore" is the envelope that ordinary mail gets on its way into a PEC mailbox.
  if (!isPec && transport !== 'errore') return { mail, isPec };
  const content =
    fileOf(mail, 'postacert.eml') ??
    mail.attachments.find(({ contentType }) => contentType === 'message/rfc822')?.content;
  if (content) return { mail: await decodeMime(content), isPec };
  // With only the headers at hand, Reply-To names the sender.
  const from = mailboxesOf(mail.replyTo).length > 0 ? mail.replyTo : mail.from;
  return {
    mail: { ...mail, from, subject: mail.subject?.replace(/^(POSTA CERTIFICATA|ANOMALIA MESSAGGIO): /, '') },
    isPec,
  };
}
