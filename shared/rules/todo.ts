import { expiryInWords } from './contracts';
import { DAY_MS, HOUR_MS, TIME_ZONE } from './days';
import { type Language, LOCALES, type Localized } from './language';
import { romeDay, romeTime } from './rome-time';

/** The groups of "Da fare", most pressing first. */
export const TODO_GROUPS = [
  'calls_today',
  'interviews_today',
  'calls_clashing',
  'interviews_clashing',
  'booking_burst',
  'privacy_requests',
  'unanswered',
  'unanswered_messages',
  'calls_without_outcome',
  'calls_without_offer',
  'offers_expiring',
  'unsigned_offers',
  'billing_to_check',
  'renewals',
  'follow_ups',
  'deal_steps',
  'deals_without_step',
  'candidates',
  'interviews_unbooked',
] as const;
export type TodoGroup = (typeof TODO_GROUPS)[number];

/** A group holds its oldest items up to this many, so that reading it costs the same however far behind one is. */
export const MAX_TODO_ITEMS = 30;

export const TODO_TITLES: Record<TodoGroup, Localized> = {
  calls_today: { it: 'Chiamate di oggi', en: 'Today’s calls' },
  interviews_today: { it: 'Colloqui di oggi', en: 'Today’s interviews' },
  interviews_clashing: { it: 'Colloqui in conflitto', en: 'Interviews that clash' },
  calls_clashing: { it: 'Chiamate in conflitto', en: 'Calls that clash' },
  booking_burst: { it: 'Prenotazioni da controllare', en: 'Bookings to check' },
  privacy_requests: { it: 'Richieste privacy', en: 'Privacy requests' },
  unanswered: { it: 'Richieste senza risposta', en: 'Unanswered requests' },
  unanswered_messages: { it: 'Email senza risposta', en: 'Unanswered emails' },
  calls_without_outcome: { it: 'Chiamate senza esito', en: 'Calls with no outcome' },
  calls_without_offer: { it: 'Chiamate senza offerta', en: 'Calls with no offer' },
  offers_expiring: { it: 'Offerte in scadenza', en: 'Offers about to expire' },
  unsigned_offers: { it: 'Accettate, non firmate', en: 'Accepted, not signed' },
  billing_to_check: { it: 'Dati di fatturazione da confermare', en: 'Billing details to confirm' },
  renewals: { it: 'Rinnovi', en: 'Renewals' },
  follow_ups: { it: 'Da ricontattare', en: 'Follow-ups due' },
  deal_steps: { it: 'Prossimi passi da fare', en: 'Next steps due' },
  deals_without_step: { it: 'Trattative senza prossimo passo', en: 'Deals with no next step' },
  interviews_unbooked: { it: 'Invitati che non hanno prenotato', en: 'Invited, not yet booked' },
  candidates: { it: 'Candidati in attesa', en: 'Candidates waiting' },
};

export const UNREACHABLE: Localized = { it: 'Né link né telefono', en: 'No link or phone' };

/** The moment of an item in words: a time for today's calls, else how long ago or how soon. */
export function todoWhen(group: TodoGroup, at: Date, now: Date, language: Language): string {
  if (group === 'calls_today' || group === 'interviews_today') return romeTime(at);
  if (group === 'calls_clashing' || group === 'interviews_clashing' || group === 'booking_burst') {
    const day = at.toLocaleDateString(LOCALES[language], { day: 'numeric', month: 'short', timeZone: TIME_ZONE });
    return `${day}, ${romeTime(at)}`;
  }
  const relative = new Intl.RelativeTimeFormat(LOCALES[language], { numeric: 'auto' });
  const days = (Date.parse(romeDay(at)) - Date.parse(romeDay(now))) / DAY_MS;
  const hours = Math.trunc((at.getTime() - now.getTime()) / HOUR_MS);
  if (group === 'offers_expiring') {
    const verb = days < 0 ? { it: 'scaduta', en: 'expired' } : { it: 'scade', en: 'expires' };
    return `${verb[language]} ${relative.format(days, 'day')}`;
  }
  if (group === 'renewals') return expiryInWords(days, language);
  if (group === 'privacy_requests') {
    const verb = days < 0 ? { it: 'scaduta', en: 'was due' } : { it: 'scade', en: 'due' };
    return `${verb[language]} ${relative.format(days, 'day')}`;
  }
  if (group === 'follow_ups' || group === 'deal_steps' || hours <= -24) return relative.format(days, 'day');
  return hours < 0 ? relative.format(hours, 'hour') : { it: 'poco fa', en: 'just now' }[language];
}
