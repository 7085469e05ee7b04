import type { ParsedMail } from 'mailparser';
import { headerOf, mailboxesOf } from './headers';
import { decodeMime } from './mime';

// Certified mail (PEC, RFC 6109) arrives inside an envelope from the sender's provider, and is followed by receipts.

export const isPecReceipt = (mail: ParsedMail): boolean => headerOf(mail, 'x-ricevuta') !== '';

/** The mail inside a PEC envelope, or the same mail if it is in none. The provider's signature is not verified. */
export async function openEnvelope(mail: ParsedMail): Promise<{ mail: ParsedMail; isPec: boolean }> {
  const transport = headerOf(mail, 'x-trasporto').toLowerCase();
  const isPec = transport === 'posta-certificata';
  // "errore" is the envelope that ordinary mail gets on its way into a PEC mailbox.
  if (!isPec && transport !== 'errore') return { mail, isPec };
  const content = mail.attachments.find(
    ({ filename, contentType }) => filename === 'postacert.eml' || contentType === 'message/rfc822',
  )?.content;
  if (content) return { mail: await decodeMime(content), isPec };
  // With only the headers at hand, Reply-To names the sender.
  const from = mailboxesOf(mail.replyTo).length > 0 ? mail.replyTo : mail.from;
  return {
    mail: { ...mail, from, subject: mail.subject?.replace(/^(POSTA CERTIFICATA|ANOMALIA MESSAGGIO): /, '') },
    isPec,
  };
}
