import { DAY_MS } from '@shared/rules/days';
import type { Language } from '@shared/rules/language';
import type { MessageStatus } from '@shared/rules/mail';
import type { CandidateMessage } from '@shared/schema';
import { type RequestRow, readRequest } from '../../intake/requests';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { paragraph } from '../../platform/mail/blocks';
import { queueMail, supersedeMail } from '../../platform/mail/outbox';
import { readSettings } from '../../platform/settings';
import { knownPosition } from './mails';

const KIND = 'candidate_message';
const MESSAGE_LASTS_MS = 14 * DAY_MS;

type Words = Record<MessageStatus, { subject: string; text: string }> & {
  greeting(name: string): string;
  thanks(position: string | null): string;
  closing: string;
};

const WORDS: Record<Language, Words> = {
  it: {
    greeting: (name) => `Gentile ${name},`,
    thanks: (position) => `grazie per la tua candidatura${position ? ` come ${position}` : ''}.`,
    interview: {
      subject: 'Invito a un colloquio',
      text: 'Il tuo profilo ci interessa e vorremmo conoscerti in un colloquio.\n\nRispondi a questa email indicando due o tre momenti comodi per te nei prossimi giorni: ti confermeremo data e modalità.',
    },
    accepted: {
      subject: 'Esito positivo della tua candidatura',
      text: 'Siamo felici di dirti che vorremmo lavorare con te.\n\nTi contatteremo a breve con i dettagli della proposta. Se intanto hai domande, rispondi a questa email.',
    },
    rejected: {
      subject: 'Esito della tua candidatura',
      text: 'L’abbiamo valutata con attenzione e abbiamo deciso di non proseguire con la selezione.\n\nTi ringraziamo per il tempo che ci hai dedicato e ti auguriamo il meglio per la tua ricerca.',
    },
    closing: 'Un saluto,',
  },
  en: {
    greeting: (name) => `Dear ${name},`,
    thanks: (position) => `Thank you for your application${position ? ` for the role of ${position}` : ''}.`,
    interview: {
      subject: 'Invitation to an interview',
      text: 'We are interested in your profile and would like to meet you for an interview.\n\nPlease reply with two or three times that suit you in the coming days, and we will confirm the date and format.',
    },
    accepted: {
      subject: 'Good news about your application',
      text: 'We are glad to say that we would like to work with you.\n\nWe will be in touch shortly with the details of our offer. If you have questions in the meantime, just reply to this email.',
    },
    rejected: {
      subject: 'The outcome of your application',
      text: 'We have considered it carefully and have decided not to take it further.\n\nWe appreciate the time you gave us, and wish you the best in your search.',
    },
    closing: 'Kind regards,',
  },
};

/** A message for the admin to edit, in the candidate's language. */
export async function draftMessage(ctx: Context, id: string, status: MessageStatus): Promise<CandidateMessage> {
  const application = await readRequest(ctx.db, 'application', id);
  const position = await knownPosition(ctx.db, application, application.language);
  const { brand } = (await ctx.settings.get()).company;
  const { greeting, thanks, closing, [status]: outcome } = WORDS[application.language];
  const body = [greeting(application.firstName), `${thanks(position)} ${outcome.text}`, `${closing}\n${brand}`];
  return { subject: outcome.subject, body: body.join('\n\n') };
}

/** A new status withdraws the message about the old one, if that has not gone, and sends its own if it has one. */
export async function mailNewStatus(
  tx: Tx,
  ctx: Context,
  application: RequestRow<'application'>,
  message: CandidateMessage | undefined,
): Promise<void> {
  const now = ctx.clock.now();
  await supersedeMail(tx, application.id, [KIND], now);
  if (!message) return;
  await queueMail(tx, ctx, {
    kind: KIND,
    audience: 'customer',
    to: application.email,
    replyTo: (await readSettings(tx)).contacts.careersEmail,
    language: application.language,
    subject: message.subject,
    blocks: message.body.split(/\n{2,}/).map(paragraph),
    about: { kind: 'application', row: application },
    expiresAt: new Date(now.getTime() + MESSAGE_LASTS_MS),
  });
}
