import { REQUEST_KINDS } from '@shared/rules/statuses';
import { people } from '@shared/schema';
import { type SQL, sql } from 'drizzle-orm';
import { lockPeople, lockSenders } from '../../intake/people';
import { REQUEST_TABLES } from '../../intake/requests';
import { isAmong } from '../../platform/bulk';
import { only, type Tx } from '../../platform/database';

/** Whose data is meant, as the ids of their rows. */
export type Subject = {
  /** Empty when retention chose the rows: a lead that expires leaves a recent application from its address alone. */
  emails: string[];
  people: string[];
  contact: string[];
  quote: string[];
  appointment: string[];
  application: string[];
  offers: string[];
  /** Those of `offers` that are on this person's page but addressed to somebody else. */
  offersToOthers: string[];
  mail: string[];
};

export const requestIds = (subject: Subject): string[] => [
  ...subject.contact,
  ...subject.quote,
  ...subject.appointment,
  ...subject.application,
];

/** The kind of a message to the owner says so. */
export const isForOwner: SQL = sql`(kind ~ '_(notice|missing)$' or about_id is null)`;

type Start = { emails?: string[]; people?: string[]; offers?: string[] };

/**
 * Follows addresses and people to their rows. Spam and candidates have no person and are found by address, and what
 * went to an address since corrected is found by person. It is one statement, so that a submission which commits
 * meanwhile is either all in or all out.
 */
export async function findSubject(tx: Tx, start: Start): Promise<Subject> {
  const emails = sql`${sql.param(start.emails ?? [])}::text[]`;
  const isTheirs = sql`(email = any(${emails}) or person_id = any(array(table person)))`;
  const { rows } = await tx.execute<Subject>(sql`
    with person as (select id from people where email = any(${emails}) or id = any(${sql.param(start.people ?? [])})),
      contact as (select id from contact_requests where ${isTheirs}),
      quote as (select id from soc_quotes where ${isTheirs}),
      appointment as (select id from appointments where ${isTheirs}),
      application as (select id from job_applications where email = any(${emails})),
      offer as (select id from offers where ${isTheirs} or id = any(${sql.param(start.offers ?? [])})),
      anything as (
        table contact union all table quote union all table appointment union all table application union all table offer)
    select ${emails} as emails, array(table person) as people, array(table contact) as contact,
      array(table quote) as quote, array(table appointment) as appointment, array(table application) as application,
      array(table offer) as offers,
      array(
        select offers.id from offer join offers using (id) join people on people.id = offers.person_id
        where coalesce(offers.corrected_email, offers.email) <> all(${emails})
          and fold_text(offers.first_name || offers.last_name) <> fold_text(people.first_name || people.last_name)
      ) as "offersToOthers",
      array(
        select id from outbox where about_id = any(array(table anything)) or person_id = any(array(table person))
        -- The owner receives every notice and the firm is the Reply-To of all the rest, which makes neither theirs.
        union select id from outbox where recipient = any(${emails}) and not ${isForOwner}
        union select id from outbox where cardinality(${emails}) > 0 and reply_to = any(${emails}) and kind ~ '_notice$'
      ) as mail`);
  return only(rows);
}

/**
 * Waits for this person's submissions in flight, and holds back new ones, which then start afresh. Their requests are
 * locked too, before any of their mail is touched: whoever changes an application or sends a reminder holds no person.
 */
export async function lockSubject(tx: Tx, emails: string[]): Promise<Subject> {
  const hadOne = sql`former_emails ?| ${sql.param(emails)}::text[]`;
  await lockPeople(tx, sql`select id from people where ${isAmong(people.email, emails)} or ${hadOne}`);
  const subject = await findSubject(tx, { emails });
  for (const kind of REQUEST_KINDS) {
    const table = REQUEST_TABLES[kind];
    await lockSenders(tx, kind, subject[kind]);
    await tx.execute(sql`select from ${table} where ${isAmong(table.id, subject[kind])} for no key update`);
  }
  return subject;
}
