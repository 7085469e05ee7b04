import {
  appointments,
  contactRequests,
  jobApplications,
  offers,
  people,
  type SearchResults,
  socQuotes,
} from '@shared/schema';
import { and, desc, not, type SQL, sql } from 'drizzle-orm';
import { isProspect } from '../../intake/prospects';
import { isAmong } from '../../platform/bulk';
import type { Db } from '../../platform/database';
import { matchesSearch } from '../../platform/search';
import { excerptOf } from './excerpt';
import { SALES_TABLES } from './person';

const MAX_PEOPLE = 8;
const MAX_CANDIDATES = 4;
/** Read from each table: more than are shown, since one person may have several. */
const MATCHES = 16;

const MESSAGES = [
  [contactRequests, contactRequests.message],
  [socQuotes, socQuotes.additionalRequirements],
  [appointments, appointments.notes],
] as const;

type Match = { personId: string; company: string | null; message: string | null };

/** First those whose own name or address matches, then those of the newest requests and offers that do. */
async function findMatches(db: Db, q: string): Promise<Match[]> {
  const inRequests = MESSAGES.map(
    ([table, message]) => sql`(
      select person_id, company, ${message}, 2, created_at from ${table}
      where not is_spam and ${matchesSearch(table.searchText, q)} order by created_at desc limit ${MATCHES})`,
  );
  const { rows } = await db.execute<Match>(sql`
    select person_id as "personId", company, message from (
      (select id, null, null, 1, last_activity_at from people
       where ${matchesSearch(people.searchText, q)} order by last_activity_at desc limit ${MATCHES})
      union all ${sql.join(inRequests, sql` union all `)}
      union all (select person_id, company, concat_ws(' · ', first_name || ' ' || last_name, email, number, title), 2, created_at
       from offers where person_id is not null and ${matchesSearch(offers.searchText, q)} order by created_at desc limit ${MATCHES})
    ) as matches (person_id, company, message, rank, at)
    where person_id is not null order by rank, at desc`);
  return rows;
}

const latestCompany: SQL<string | null> = sql`(select company from (${sql.join(
  SALES_TABLES.map(
    (table) => sql`select company, created_at from ${table} where person_id = people.id and not is_spam`,
  ),
  sql` union all `,
)}) as named where company is not null order by created_at desc limit 1)`;

async function findPeople(db: Db, q: string): Promise<SearchResults['people']> {
  const matches = await findMatches(db, q);
  const ids = [...new Set(matches.map(({ personId }) => personId))];
  if (ids.length === 0) return [];
  const { id, firstName, lastName, email } = people;
  const rows = await db
    .select({ id, firstName, lastName, email, company: latestCompany })
    .from(people)
    .where(and(isAmong(id, ids.slice(0, MATCHES + MAX_PEOPLE)), isProspect()));
  return rows
    .toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((person) => {
      const theirs = matches.filter(({ personId }) => personId === person.id);
      const company = theirs.find((match) => match.company)?.company ?? person.company;
      const shown = [person.firstName, person.lastName, person.email, company];
      return {
        ...person,
        company,
        excerpt: theirs.map(({ message }) => excerptOf(message, q, shown)).find(Boolean) ?? null,
      };
    });
}

async function findCandidates(db: Db, q: string): Promise<SearchResults['candidates']> {
  const rows = await db
    .select()
    .from(jobApplications)
    .where(and(not(jobApplications.isSpam), matchesSearch(jobApplications.searchText, q)))
    .orderBy(desc(jobApplications.createdAt))
    .limit(MAX_CANDIDATES + 1);
  return rows.map((row) => ({
    ...row,
    excerpt: excerptOf(row.coverLetter, q, [row.firstName, row.lastName, row.email, row.position]),
  }));
}

export async function searchEveryone(db: Db, q: string): Promise<SearchResults> {
  const [prospects, candidates] = await Promise.all([findPeople(db, q), findCandidates(db, q)]);
  return {
    people: prospects.slice(0, MAX_PEOPLE),
    candidates: candidates.slice(0, MAX_CANDIDATES),
    hasMore: prospects.length > MAX_PEOPLE || candidates.length > MAX_CANDIDATES,
  };
}
