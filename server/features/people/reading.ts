import { offerState } from '@shared/rules/offers';
import { romeDay } from '@shared/rules/rome-time';
import {
  appointments,
  contactRequests,
  conversions,
  history,
  offers,
  outbox,
  people,
  type personView,
  socQuotes,
} from '@shared/schema';
import { and, desc, eq, ne, sql } from 'drizzle-orm';
import type * as z from 'zod';
import { isProspect } from '../../intake/prospects';
import { isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/database';
import { found } from '../../platform/errors';
import { withMailStatus } from '../../platform/mail/state';
import { readRows } from '../../platform/paging';
import { isForCustomer, type Person } from './person';
import { companyDomain } from './shared-domains';

const NEWEST = { cursor: null, limit: 200 };
const MAX_COLLEAGUES = 20;

async function readColleagues(db: Db, { id, email }: Person): Promise<Person[]> {
  const domain = companyDomain(email);
  if (!domain) return [];
  return db
    .select()
    .from(people)
    .where(and(sql`split_part(${people.email}, '@', 2) = ${domain}`, ne(people.id, id), isProspect()))
    .orderBy(desc(people.lastActivityAt))
    .limit(MAX_COLLEAGUES);
}

function readMail(db: Db, id: string) {
  const { subject, status, sentAt, createdAt } = outbox;
  return db
    .select({ id: outbox.id, subject, status, sentAt, createdAt })
    .from(outbox)
    .where(and(eq(outbox.personId, id), isForCustomer))
    .orderBy(desc(createdAt))
    .limit(NEWEST.limit);
}

export async function readPerson({ db, clock }: Context, id: string): Promise<z.input<typeof personView>> {
  const person = found(await db.select().from(people).where(eq(people.id, id)));
  const [contacts, quotes, calls, offered, mail, colleagues] = await Promise.all([
    readRows(db, contactRequests, eq(contactRequests.personId, id), NEWEST),
    readRows(db, socQuotes, eq(socQuotes.personId, id), NEWEST),
    readRows(db, appointments, eq(appointments.personId, id), NEWEST),
    readRows(db, offers, eq(offers.personId, id), NEWEST),
    readMail(db, id),
    readColleagues(db, person),
  ]);
  const lists = [contacts, quotes, calls, offered];
  const subjects = [id, ...lists.flatMap(({ rows }) => rows.map((row) => row.id))];
  const [events, converted] = await Promise.all([
    db.select().from(history).where(isAmong(history.subjectId, subjects)).orderBy(desc(history.createdAt)),
    db.select().from(conversions).where(isAmong(conversions.subjectId, subjects)).orderBy(desc(conversions.createdAt)),
  ]);
  const now = clock.now();
  return {
    ...person,
    contacts: contacts.rows,
    quotes: quotes.rows,
    appointments: calls.rows,
    offers: (await withMailStatus(db, 'offer', offered.rows)).map((offer) => ({
      ...offer,
      state: offerState(offer, romeDay(now)),
    })),
    mail,
    history: events,
    sources: converted.flatMap(({ subjectId, touchpoints }) =>
      subjectId && touchpoints ? [{ subjectId, ...touchpoints }] : [],
    ),
    colleagues,
    isPartial: mail.length === NEWEST.limit || lists.some(({ nextCursor }) => nextCursor),
    now,
  };
}
