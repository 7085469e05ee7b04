import type { Language } from '@shared/rules/language';
import { offerName } from '@shared/rules/offers';
import type { SalesKind } from '@shared/rules/requests';
import { requestWords, statusName } from '@shared/rules/requests';
import { OUTCOME_NAMES } from '@shared/rules/statuses';
import { formatDate } from '@/lib/dates';
import type { it } from './messages.it';
import type { Person } from './person';

type Event = Person['history'][number];
type Messages = typeof it;

const nameIn = (names: Record<string, string>, key: unknown): string => names[String(key)] ?? String(key);

function aboutPerson({ event, details }: Event, t: Messages, language: Language): string {
  if (event !== 'follow_up') return event === 'merged' ? t.timeline.merged : t.timeline.corrected;
  return details.to ? t.followUp.set(formatDate(String(details.to), language)) : t.followUp.cleared;
}

function aboutOffer({ event, details: { to, by } }: Event, { offer }: Messages['timeline']): string | null {
  if (event === 'sent' || event === 'resent') return offer[event];
  if (event !== 'status') return null;
  if (by === 'customer') return to === 'won' ? offer.accepted : offer.declined;
  return to === 'sent' ? offer.reopened : nameIn(offer, to);
}

function aboutRequest(
  kind: SalesKind,
  { event, details: { to } }: Event,
  t: Messages['timeline'],
  language: Language,
): string | null {
  if (event === 'status') return t.status(statusName(kind, String(to), language));
  if (event === 'outcome') return to ? t.outcome(nameIn(OUTCOME_NAMES[language], to)) : t.noOutcome;
  if (event === 'moved') return t.moved(formatDate(String(to), language, 'dateTime'));
  if (event === 'spam') return to ? t.spam : t.restored;
  return null;
}

/** A history row in words. Null for a creation, which the request or the offer itself stands for. */
export function describeEvent(event: Event, person: Person, t: Messages, language: Language): string | null {
  if (event.subjectKind === 'person') return aboutPerson(event, t, language);
  const offer = person.offers.find(({ id }) => id === event.subjectId);
  const kind = event.subjectKind as SalesKind;
  const change = offer ? aboutOffer(event, t.timeline) : aboutRequest(kind, event, t.timeline, language);
  return change && `${offer ? offerName(offer, language) : requestWords(kind, language).one}: ${change}`;
}
