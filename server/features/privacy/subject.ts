import { people } from '@shared/schema';
import { eq, type SQL, sql } from 'drizzle-orm';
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
        where offers.email <> all(${emails})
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

/** Waits for this person's submissions in flight, and holds back new ones, which then start afresh. */
export async function lockSubject(tx: Tx, email: string): Promise<Subject> {
  await tx.select({ id: people.id }).from(people).where(eq(people.email, email)).for('update');
  return findSubject(tx, { emails: [email] });
}
