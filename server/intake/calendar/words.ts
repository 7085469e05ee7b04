import { TIME_ZONE } from '@shared/rules/days';
import { type Language, LOCALES } from '@shared/rules/language';
import { romeTime } from '@shared/rules/rome-time';

/** How a meeting takes place. With neither, a link will follow. */
export type Venue = { meetingLink: string | null; phone: string | null };

const it = {
  at: 'ore',
  romeTime: 'ora di Roma',
  when: 'Quando',
  previously: 'Orario precedente',
  wasFor: 'Era fissato per',
  length: 'Durata',
  how: 'Come',
  byLink: 'In videochiamata',
  link: 'Link',
  byPhone: (phone: string) => `Ti chiamiamo noi al ${phone}`,
  linkFollows: 'In videochiamata. Ti manderemo il link prima dell’appuntamento',
  newVenueToo: 'Cambia anche il modo in cui ci sentiamo.',
};

const en: typeof it = {
  at: 'at',
  romeTime: 'Rome time',
  when: 'When',
  previously: 'Previous time',
  wasFor: 'Was set for',
  length: 'Length',
  how: 'How',
  byLink: 'By video call',
  link: 'Link',
  byPhone: (phone) => `We will call you on ${phone}`,
  linkFollows: 'By video call. We will send you the link before the appointment',
  newVenueToo: 'The way we meet has changed too.',
};

/** What the mail about calls and about interviews has in common. */
export const MEETING_WORDS = { it, en };

/** "martedì 23 marzo 2027, ore 09:00 (ora di Roma)". */
export function timeInWords(instant: Date, language: Language): string {
  const day = instant.toLocaleDateString(LOCALES[language], { dateStyle: 'full', timeZone: TIME_ZONE });
  return `${day}, ${MEETING_WORDS[language].at} ${romeTime(instant)} (${MEETING_WORDS[language].romeTime})`;
}

/** "23 marzo, 09:00", for a subject line. */
export function shortTime(instant: Date, language: Language): string {
  const day = instant.toLocaleDateString(LOCALES[language], { day: 'numeric', month: 'long', timeZone: TIME_ZONE });
  return `${day}, ${romeTime(instant)}`;
}

export function venueInWords({ meetingLink, phone }: Venue, language: Language): string {
  const t = MEETING_WORDS[language];
  if (meetingLink) return t.byLink;
  return phone ? t.byPhone(phone) : t.linkFollows;
}
