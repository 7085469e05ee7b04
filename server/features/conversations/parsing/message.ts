import { attachmentsOf } from './attachments';
import { isAutomatic } from './automatic';
import { bodyOf } from './body';
import { foldHistory } from './folding';
import { headerOf, readHeaders } from './headers';
import { decodeMime } from './mime';
import { isPecReceipt, openEnvelope } from './pec';
import { readReport } from './reports';
import { storableText } from './storable';
import type { ParsedMessage } from './types';

const MAX_TEXT = 100_000;
/** What is forwarded is the point of the mail, not its history. */
const FORWARD_SUBJECT = /^(fwd?|i|inoltro) ?:/i;

type Content = Pick<ParsedMessage, 'text' | 'quotedText' | 'attachments'>;

/** A text too long for a page is cut short there, and kept whole as a file. */
function contentOf(body: string, subject: string): Content {
  const isCut = body.length > MAX_TEXT;
  const shown = isCut ? `${storableText(body.slice(0, MAX_TEXT))}…` : body;
  return {
    ...(FORWARD_SUBJECT.test(subject) ? { text: shown, quotedText: '' } : foldHistory(shown)),
    attachments: isCut
      ? [{ name: 'email.txt', contentType: 'text/plain', content: Buffer.from(body), isInline: false }]
      : [],
  };
}

/** May be slow, or throw: outside the worker, use `parseMessage`. */
export async function readMessage(source: Buffer): Promise<ParsedMessage> {
  const { mail, isPec } = await openEnvelope(await decodeMime(source));
  const headers = readHeaders(mail);
  const empty = { ...headers, isPec, text: '', quotedText: '', attachments: [], bounce: null };
  const report = isPecReceipt(mail) ? 'receipt' : readReport(mail);
  if (report === 'receipt') return { ...empty, kind: 'receipt' };
  if (report) return { ...empty, kind: 'bounce', bounce: report };

  const body = bodyOf(mail);
  const content = contentOf(body, headers.subject);
  const attachments = [...content.attachments, ...attachmentsOf(mail)];
  // Parts were announced and none was found, as when their boundary is wrong.
  const hasLostItsParts =
    !mail.text && !mail.html && attachments.length === 0 && /^multipart\//i.test(headerOf(mail, 'content-type'));
  if (!headers.from || hasLostItsParts) return { ...empty, kind: 'unreadable' };
  return { ...empty, ...content, attachments, kind: isAutomatic(mail, body) ? 'auto_reply' : 'message' };
}
