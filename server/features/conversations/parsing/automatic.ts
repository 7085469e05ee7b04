import type { ParsedMail } from 'mailparser';
import { headerOf } from './headers';

/** For servers that set no header. The colon keeps out a person's own "Fuori sede fino a lunedì, ci sentiamo?". */
const AUTOMATIC_SUBJECT =
  /^(risposta automatica|automatic reply|auto-?reply|auto-?response|out of office( autoreply)?) ?:/i;

/** Outlook's "Accepted", when the guest added no word. A refusal is worth an answer. */
function isSilentAcceptance({ attachments }: ParsedMail, body: string): boolean {
  const calendar = attachments.find(({ contentType }) => contentType === 'text/calendar')?.content.toString() ?? '';
  return body === '' && calendar.includes('METHOD:REPLY') && calendar.includes('PARTSTAT=ACCEPTED');
}

/** Whether a machine wrote it. `Precedence: list` doesn't count: Google Groups puts it on all mail to a shared address. */
export function isAutomatic(mail: ParsedMail, body: string): boolean {
  return (
    /^auto-(replied|generated|notified)/i.test(headerOf(mail, 'auto-submitted')) ||
    /^(auto[_-]reply|bulk|junk)$/i.test(headerOf(mail, 'precedence')) ||
    ['x-autoreply', 'x-autorespond'].some((name) => !/^(no|false|)$/i.test(headerOf(mail, name))) ||
    AUTOMATIC_SUBJECT.test(mail.subject ?? '') ||
    isSilentAcceptance(mail, body)
  );
}
