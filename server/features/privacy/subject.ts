import { isSalesKind, REQUEST_KINDS } from '@shared/rules/requests';
import { people, REQUEST_TABLES } from '@shared/schema';
import type { SQL } from 'drizzle-orm';
import { getTableName, or, sql } from 'drizzle-orm';
import { hadOneOf, lockPeople, lockSenders } from '../../intake/people';
import { isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { only } from '../../platform/database';
import type { PersonalTable, Subject, SubjectSql, TableWithId } from '../../platform/declarations/tables';
import { idsIn, personalTables, tableName } from '../../platform/declarations/tables';

/** Addresses, or some rows of one table. */
type Start = { emails: string[] } | { table: TableWithId; ids: string[] };

const foundIn = (table: string): SQL => sql`table ${sql.identifier(`found_${table}`)}`;

/**
 * Follows addresses or rows to all that is theirs: first to people, then to records, then to what is about those.
 * It is one statement, so that a submission which commits meanwhile is either all in or all out.
 */
export async function findSubject(tx: Tx, ctx: Context, start: Start): Promise<Subject> {
  const emails = 'emails' in start ? start.emails : [];
  const stage = ({ table, isRecord }: PersonalTable): number => (table === people ? 0 : isRecord ? 1 : 2);
  const tables = personalTables(ctx)
    .filter(({ find }) => find)
    .toSorted((a, b) => stage(a) - stage(b));
  const recordNames = tables.filter(({ isRecord }) => isRecord).map(tableName);
  const subject: SubjectSql = {
    emails: sql`${sql.param(emails)}::text[]`,
    people: sql`array(${foundIn('people')})`,
    records: sql`array(${sql.join(recordNames.map(foundIn), sql` union all `)})`,
  };

  const steps = tables.map((declared) => {
    const name = tableName(declared);
    const isStart = 'ids' in start && start.table === declared.table ? isAmong(start.table.id, start.ids) : undefined;
    const isTheirs = or(sql`(${declared.find?.(subject)})`, isStart);
    return sql`${sql.identifier(`found_${name}`)} as (select id from ${sql.identifier(name)} where ${isTheirs})`;
  });
  const ids = tables.map(tableName).map((name) => sql`${name}::text, array(${foundIn(name)})`);
  const withheld = tables.flatMap(({ withhold }) => (withhold ? sql`array(${withhold(subject)})` : []));
  // A sales request goes by the name of its person.
  const named = [people, ...REQUEST_KINDS.filter((kind) => !isSalesKind(kind)).map((kind) => REQUEST_TABLES[kind])].map(
    (table) => sql`select first_name || ' ' || last_name from ${table} where id in (${foundIn(getTableName(table))})`,
  );
  const { rows } = await tx.execute<Omit<Subject, 'emails'>>(sql`
    with ${sql.join(steps, sql`, `)}
    select json_build_object(${sql.join(ids, sql`, `)}) as rows, ${subject.records} as records,
      ${sql.join(withheld, sql` || `)} as withheld, array(${sql.join(named, sql` union `)}) as names`);
  return { emails, ...only(rows) };
}

/**
 * Waits for this person's submissions in flight, and holds back new ones, which then start afresh. Their requests are
 * locked too, before any of their mail is touched: whoever changes an application or sends a reminder holds no person.
 */
export async function lockSubject(tx: Tx, ctx: Context, emails: string[]): Promise<Subject> {
  await lockPeople(tx, sql`select id from people where ${isAmong(people.email, emails)} or ${hadOneOf(emails)}`);
  const subject = await findSubject(tx, ctx, { emails });
  for (const kind of REQUEST_KINDS) {
    const table = REQUEST_TABLES[kind];
    await lockSenders(tx, kind, idsIn(subject, table));
    await tx.execute(sql`select from ${table} where ${isAmong(table.id, idsIn(subject, table))} for no key update`);
  }
  return subject;
}
