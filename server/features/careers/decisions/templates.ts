import type { Language } from '@shared/rules/language';
import type { MessageStatus } from '@shared/rules/mail';
import type { CandidateMessage } from '@shared/schema';

/** An `invitation` lets the candidate book. The text for `interview` asks them to write back instead. */
type Occasion = MessageStatus | 'invitation';

type Words = Record<Occasion, { subject: string; text: string }> & { opening: string; closing: string };

const WORDS: Record<Language, Words> = {
  it: {
    opening: 'Gentile {nome},\n\ngrazie per la tua candidatura come {posizione}.',
    invitation: {
      subject: 'Invito a un colloquio',
      text: 'Il tuo profilo ci interessa e vorremmo conoscerti in un colloquio. Scegli tu il giorno e l’ora:\n\n{link}\n\nSe nessun orario ti va bene, rispondi a questa email.',
    },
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
    opening: 'Dear {name},\n\nThank you for your application for the role of {position}.',
    invitation: {
      subject: 'Invitation to an interview',
      text: 'We are interested in your profile and would like to meet you for an interview. Please pick the day and time:\n\n{link}\n\nIf none of the times suits you, just reply to this email.',
    },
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

/** The proposed text in each language, with placeholders. */
export function templatesFor(occasion: Occasion, brand: string): Record<Language, CandidateMessage> {
  const template = ({ opening, closing, [occasion]: { subject, text } }: Words): CandidateMessage => ({
    subject,
    body: `${opening} ${text}\n\n${closing}\n${brand}`,
  });
  return { it: template(WORDS.it), en: template(WORDS.en) };
}
