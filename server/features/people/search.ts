import { REQUESTS, SALES_KINDS } from '@shared/rules/requests';
import { people, REQUEST_TABLES, type SearchResults } from '@shared/schema';
import { and, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { isProspect } from '../../intake/prospects';
import { latestCompany } from '../../intake/requests';
import { may } from '../../platform/actor';
import { isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import { matchesSearch } from '../../platform/search';
import { excerptOf } from './excerpt';

const MAX_PEOPLE = 8;
const MAX_CANDIDATES = 4;
const MAX_ARTICLES = 6;
/** Read from each table: more than are shown, since one person may have several. */
const MATCHES = 16;

type Match = { personId: string; company: string | null; message: string | null };

/** First those whose own name or address matches, then those of the newest requests and offers that do. */
async function findMatches({ db, features }: Context, q: string): Promise<Match[]> {
  const inRequests = SALES_KINDS.map((kind) => {
    const table = REQUEST_TABLES[kind];
    const message: PgColumn = Reflect.get(table, REQUESTS[kind].messageField);
    return sql`select person_id, company, ${message}, created_at from ${table}
      where not is_spam and ${matchesSearch(table.searchText, q)} order by created_at desc limit ${MATCHES}`;
  });
  const elsewhere = features.flatMap(({ search }) => search?.people?.(q, MATCHES) ?? []);
  const ranked = [...inRequests, ...elsewhere].map((query) => sql`select *, 2 from (${query}) as found`);
  const { rows } = await db.execute<Match>(sql`
    select person_id as "personId", company, message from (
      (select id, null, null, last_activity_at, 1 from people
       where ${matchesSearch(people.searchText, q)} or other_emails ? ${q.toLowerCase()}
       order by last_activity_at desc limit ${MATCHES})
      union all ${sql.join(ranked, sql` union all `)}
    ) as matches (person_id, company, message, at, rank)
    where person_id is not null order by rank, at desc`);
  return rows;
}

async function findPeople(ctx: Context, q: string): Promise<SearchResults['people']> {
  const matches = await findMatches(ctx, q);
  const ids = [...new Set(matches.map(({ personId }) => personId))];
  if (ids.length === 0) return [];
  const { id, firstName, lastName, email } = people;
  const rows = await ctx.db
    .select({ id, firstName, lastName, email, company: latestCompany(sql`people.id`) })
    .from(people)
    .where(and(isAmong(id, ids.slice(0, MATCHES + MAX_PEOPLE)), isProspect(ctx)));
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

async function findCandidates({ db, features }: Context, q: string): Promise<SearchResults['candidates']> {
  const found = await Promise.all(features.map(({ search }) => search?.candidates?.(db, q, MAX_CANDIDATES + 1) ?? []));
  const rows = found.flat();
  return rows
    .filter(({ id }, index) => rows.findIndex((row) => row.id === id) === index)
    .map((row) => ({
      ...row,
      excerpt: excerptOf(row.message, q, [row.firstName, row.lastName, row.email, row.position]),
    }));
}

async function findArticles({ db, features }: Context, q: string): Promise<SearchResults['articles']> {
  return (await Promise.all(features.map(({ search }) => search?.articles?.(db, q, MAX_ARTICLES + 1) ?? []))).flat();
}

export async function searchEverything(ctx: Context, q: string): Promise<SearchResults> {
  const [prospects, candidates, articles] = await Promise.all([
    may(ctx.actor, 'sales') ? findPeople(ctx, q) : [],
    may(ctx.actor, 'hiring') ? findCandidates(ctx, q) : [],
    may(ctx.actor, 'site') ? findArticles(ctx, q) : [],
  ]);
  return {
    people: prospects.slice(0, MAX_PEOPLE),
    candidates: candidates.slice(0, MAX_CANDIDATES),
    articles: articles.slice(0, MAX_ARTICLES),
    hasMore: prospects.length > MAX_PEOPLE || candidates.length > MAX_CANDIDATES || articles.length > MAX_ARTICLES,
  };
}
