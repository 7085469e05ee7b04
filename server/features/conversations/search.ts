import { type Application, jobApplications, messages } from '@shared/schema';
import { and, desc, eq, not, type SQL, sql } from 'drizzle-orm';
import type { Queryable } from '../../platform/database';
import { matchesSearch } from '../../platform/search';

const matchedText = sql<string>`${messages.subject} || ' – ' || left(${messages.text}, 20000)`;

export function peopleWhoWrote(q: string, limit: number): SQL {
  return sql`select person_id, null::text, ${matchedText}, sent_at from messages
    where person_id is not null and ${matchesSearch(messages.searchText, q)} order by sent_at desc limit ${limit}`;
}

export async function candidatesWhoWrote(
  db: Queryable,
  q: string,
  limit: number,
): Promise<(Application & { message: string })[]> {
  const rows = await db
    .selectDistinctOn([jobApplications.createdAt, jobApplications.id], { row: jobApplications, message: matchedText })
    .from(messages)
    .innerJoin(jobApplications, eq(jobApplications.id, messages.applicationId))
    .where(and(not(jobApplications.isSpam), matchesSearch(messages.searchText, q)))
    .orderBy(desc(jobApplications.createdAt), jobApplications.id, desc(messages.sentAt))
    .limit(limit);
  return rows.map(({ row, message }) => ({ ...row, message }));
}
