import type { SalesKind } from '@shared/rules/requests';
import { REQUESTS, SALES_KINDS } from '@shared/rules/requests';
import { people, type personView, REQUEST_TABLES } from '@shared/schema';
import { and, desc, eq, ne, sql } from 'drizzle-orm';
import type * as z from 'zod';
import type { Person } from '../../intake/events';
import { isProspect } from '../../intake/prospects';
import { companyDomain } from '../../intake/shared-domains';
import { idsOf } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import type { PersonLists } from '../../platform/declarations/declaration';
import { found } from '../../platform/errors';
import { readRows } from '../../platform/paging';

const MAX_ROWS = 200;
const MAX_COLLEAGUES = 20;

async function readColleagues(ctx: Context, { id, email }: Person): Promise<Person[]> {
  const domain = companyDomain(email);
  if (!domain) return [];
  return ctx.db
    .select()
    .from(people)
    .where(and(sql`split_part(${people.email}, '@', 2) = ${domain}`, ne(people.id, id), isProspect(ctx)))
    .orderBy(desc(people.lastActivityAt))
    .limit(MAX_COLLEAGUES);
}

async function readRequestsOf({ db }: Context, kind: SalesKind, personId: string, limit: number): Promise<PersonLists> {
  const table = REQUEST_TABLES[kind];
  const { rows } = await readRows(db, table, eq(table.personId, personId), { cursor: null, limit });
  return { [REQUESTS[kind].collection]: rows };
}

/** The person, with the lists that each feature adds. */
export async function readPerson(ctx: Context, id: string): Promise<z.input<typeof personView>> {
  const person = found(await ctx.db.select().from(people).where(eq(people.id, id)));
  const parts = ctx.features.flatMap((feature) => feature.person ?? []);
  // One row more than is shown tells whether a list was cut short.
  const [colleagues, ...read] = await Promise.all([
    readColleagues(ctx, person),
    ...SALES_KINDS.map((kind) => readRequestsOf(ctx, kind, id, MAX_ROWS + 1)),
    ...parts.map((part) => part.readLists?.(ctx, id, MAX_ROWS + 1)),
  ]);
  const lists = Object.entries<{ id: string }[]>(Object.assign({}, ...read));
  const shown = Object.fromEntries(lists.map(([name, rows]) => [name, rows.slice(0, MAX_ROWS)]));
  const recordIds = [id, ...idsOf(Object.values(shown).flat())];
  const about = await Promise.all(parts.map((part) => part.readAbout?.(ctx, recordIds)));
  const isPartial = lists.some(([, rows]) => rows.length > MAX_ROWS);
  return Object.assign({ ...person, ...shown, colleagues, isPartial, now: ctx.clock.now() }, ...about);
}
