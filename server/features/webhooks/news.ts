import { daysLeft, expiryInWords } from '@shared/rules/contracts';
import { TIME_ZONE } from '@shared/rules/days';
import { type Language, LOCALES } from '@shared/rules/language';
import { formatEuros } from '@shared/rules/numbers';
import { isRequestKind, type RequestKind, requestHref, requestTopic } from '@shared/rules/requests';
import { romeDay } from '@shared/rules/rome-time';
import { TEST_EVENT, WEBHOOKS_SCREEN } from '@shared/rules/webhooks';
import { contracts, type DeliveryRow, offers, people, REQUEST_TABLES, signedCopies, signings } from '@shared/schema';
import { and, eq, isNull } from 'drizzle-orm';
import type { RequestRow, RequestTable } from '../../intake/requests';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/database';
import { type BookingChange, WORDS } from './words';

/** One event, as `data` for a program and as a title and lines for a chat. Neither holds anyone's free text or notes. */
export type News = { data: Record<string, unknown>; title: string; lines: string[] };

type Customer = { firstName: string; lastName: string; company: string | null };

const nameOf = ({ firstName, lastName, company }: Customer): string =>
  `${firstName} ${lastName}${company ? ` (${company})` : ''}`;

export function hrefOf({ event, recordKind, recordId }: DeliveryRow): string | null {
  if (event === TEST_EVENT) return WEBHOOKS_SCREEN;
  if (!recordId) return null;
  return isRequestKind(recordKind) ? requestHref(recordKind, recordId) : `/admin/${recordKind}s?id=${recordId}`;
}

async function requestNews(
  db: Db,
  kind: RequestKind,
  id: string,
  change: BookingChange | null,
  language: Language,
): Promise<News | null> {
  const table: RequestTable = REQUEST_TABLES[kind];
  const [row] = (await db.select().from(table).where(eq(table.id, id))) as RequestRow[];
  if (!row || row.isSpam) return null;
  const t = WORDS[language];
  const title = change ? t.booking[change] : t.received[kind];
  const topic = requestTopic(kind, row, language);
  const common = { id, kind, topic, status: row.status };
  // A channel has no roles, so who applied is told only in the admin.
  if (!('personId' in row)) return { data: common, title, lines: [topic] };

  const { personId, firstName, lastName, company, email, phone } = row;
  const data = { ...common, personId, firstName, lastName, company, email, phone, language: row.language };
  if (!('appointmentDate' in row)) return { data, title, lines: [nameOf(row), topic] };
  const { appointmentDate: startsAt, endsAt } = row;
  const time = startsAt.toLocaleString(LOCALES[language], {
    dateStyle: 'full',
    timeStyle: 'short',
    timeZone: TIME_ZONE,
  });
  return { data: { ...data, startsAt, endsAt, ...(change && { change }) }, title, lines: [nameOf(row), topic, time] };
}

async function isSigned(db: Db, id: string): Promise<boolean> {
  const copies = await db.$count(signedCopies, and(eq(signedCopies.offerId, id), isNull(signedCopies.removedAt)));
  return (
    copies > 0 || (await db.$count(signings, and(eq(signings.offerId, id), eq(signings.isSignedElsewhere, true)))) > 0
  );
}

async function offerNews(db: Db, id: string, step: 'won' | 'signed', language: Language): Promise<News | null> {
  const [offer] = await db.select().from(offers).where(eq(offers.id, id));
  // A won offer outlives the erasure of its person.
  if (offer?.status !== 'won' || !offer.personId) return null;
  if (step === 'signed' && !(await isSigned(db, id))) return null;
  const t = WORDS[language];
  const { number, title, service, personId, firstName, lastName, company, netCents, laterYearsCents } = offer;
  const customer = { personId, firstName, lastName, company, email: offer.correctedEmail ?? offer.email };
  return {
    data: { id, number, title, service, ...customer, netCents, laterYearsCents },
    title: t[step],
    lines: [nameOf(offer), `${number} · ${title}`, t.firstYear(formatEuros(netCents, language))],
  };
}

async function renewalNews({ db, clock }: Context, id: string, at: Date, language: Language): Promise<News | null> {
  const [row] = await db
    .select({ contract: contracts, person: people, company: offers.company, offerWonAt: offers.closedAt })
    .from(contracts)
    .innerJoin(people, eq(people.id, contracts.personId))
    .innerJoin(offers, eq(offers.id, contracts.offerId))
    .where(and(eq(contracts.id, id), isNull(contracts.endedAt)));
  const isRenewed = row?.offerWonAt && row.offerWonAt > at;
  if (!row || isRenewed) return null;
  const t = WORDS[language];
  const { title, service, personId, endDate, yearlyCents } = row.contract;
  const { firstName, lastName, email } = row.person;
  const customer = { personId, firstName, lastName, company: row.company, email };
  const days = daysLeft(endDate, romeDay(clock.now()));
  return {
    data: { id, title, service, ...customer, endDate, daysLeft: days, yearlyCents },
    title: t.renewal(expiryInWords(days, language)),
    lines: [nameOf(customer), title, t.yearly(formatEuros(yearlyCents, language))],
  };
}

/** Read from the record as it is now. Null when that has been erased, marked as spam or taken back. */
export async function readNews(ctx: Context, delivery: DeliveryRow, language: Language): Promise<News | null> {
  const { event, recordKind, recordId, change, createdAt } = delivery;
  if (event === TEST_EVENT) return { data: {}, title: WORDS[language].test, lines: [WORDS[language].testText] };
  if (!recordId) return null;
  if (isRequestKind(recordKind))
    return requestNews(ctx.db, recordKind, recordId, change as BookingChange | null, language);
  if (event === 'contract.renewal_due') return renewalNews(ctx, recordId, createdAt, language);
  return offerNews(ctx.db, recordId, event === 'offer.won' ? 'won' : 'signed', language);
}
