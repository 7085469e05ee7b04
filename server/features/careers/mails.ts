import { SPONTANEOUS_POSITIONS } from '@shared/rules/careers';
import { type Language, localizedPath } from '@shared/rules/language';
import { jobPositions } from '@shared/schema';
import { eq } from 'drizzle-orm';
import { type Notice, notifyTeam, sendReceipt } from '../../intake/notices';
import type { RequestRow } from '../../intake/requests';
import type { Context } from '../../platform/context';
import type { Queryable, Tx } from '../../platform/database';
import { details } from '../../platform/mail/blocks';
import { readSettings } from '../../platform/settings';

type Application = RequestRow<'application'>;

/** The kind of a mail in the recruiter's own words. */
export const CANDIDATE_MESSAGE = 'candidate_message';

const NOTICE = {
  it: {
    advertised: 'Nuova candidatura',
    spontaneous: 'Nuova candidatura spontanea',
    closed: 'Candidatura a una posizione chiusa',
    experience: 'Anni di esperienza',
    download: 'si scarica dall’area riservata',
  },
  en: {
    advertised: 'New application',
    spontaneous: 'New open application',
    closed: 'Application for a closed position',
    experience: 'Years of experience',
    download: 'download it from the admin',
  },
};

const RECEIPT = {
  it: {
    title: 'Abbiamo ricevuto la tua candidatura',
    text: 'Grazie per il tuo interesse. Il CV è arrivato: lo leggiamo e, se il profilo è adatto, ti scriviamo a questo indirizzo per un colloquio.',
    closedText:
      'Grazie per il tuo interesse. Quando hai inviato la candidatura, la posizione era già stata chiusa. Il CV è arrivato comunque: lo conserviamo e ti scriviamo a questo indirizzo se si apre un ruolo adatto.',
    position: 'Posizione',
    privacy: 'Informativa privacy',
  },
  en: {
    title: 'We have received your application',
    text: 'Thank you for your interest. Your CV has arrived: we will read it and, if your profile fits, write to this address to arrange an interview.',
    closedText:
      'Thank you for your interest. The position had already closed when you applied. Your CV has arrived all the same: we will keep it, and write to this address if a suitable role opens.',
    position: 'Position',
    privacy: 'Privacy notice',
  },
};

/** The position in our own words. Null when it is only what the sender typed, or "other". */
export async function knownPosition(
  db: Queryable,
  { jobPositionId, position }: Application,
  language: Language,
): Promise<string | null> {
  const [advert] = jobPositionId ? await db.select().from(jobPositions).where(eq(jobPositions.id, jobPositionId)) : [];
  if (advert) return (language === 'en' && advert.titleEn) || position;
  const role = Object.entries(SPONTANEOUS_POSITIONS).find(([key]) => key === position && key !== 'other');
  return role?.[1][language] ?? null;
}

async function noticeOf(tx: Tx, application: Application, language: Language): Promise<Notice> {
  const { position, experience, positionClosed, jobPositionId } = application;
  const t = NOTICE[language];
  const typed = position === 'other' ? SPONTANEOUS_POSITIONS.other[language] : position;
  const usualTitle = jobPositionId ? t.advertised : t.spontaneous;
  return {
    title: positionClosed ? t.closed : usualTitle,
    rows: [
      { label: RECEIPT[language].position, value: (await knownPosition(tx, application, language)) ?? typed },
      { label: t.experience, value: experience },
      // The file stays out of mailboxes, where neither erasure nor retention can reach it.
      { label: 'CV', value: `${application.cvFileName} (${t.download})` },
    ],
    message: application.coverLetter,
  };
}

export async function mailNewApplication(tx: Tx, ctx: Context, application: Application): Promise<void> {
  const { language, positionClosed } = application;
  await notifyTeam(tx, ctx, 'application', application, (reader) => noticeOf(tx, application, reader.language));

  const { title, text: openText, closedText, ...labels } = RECEIPT[language];
  const text = positionClosed ? closedText : openText;
  const privacyUrl = ctx.config.publicUrl + localizedPath('/privacy', language);
  const summary = details([
    { label: labels.position, value: await knownPosition(tx, application, language) },
    { label: labels.privacy, value: privacyUrl, url: privacyUrl },
  ]);
  const replyTo = (await readSettings(tx)).contacts.careersEmail;
  await sendReceipt(tx, ctx, 'application', application, { title, text, blocks: [summary], replyTo });
}
