import { type Created, createdView, history } from '@shared/schema';
import { and, eq, sql } from 'drizzle-orm';
import { json } from '../../http/responses';
import { route } from '../../http/route';
import type { Context } from '../../platform/context';
import { found } from '../../platform/errors';

/** A person's history follows them through later merges, so one step always leads to a page that exists. */
async function readMergedInto({ db }: Context, id: string): Promise<Created> {
  const isTheirMerge = and(eq(history.event, 'merged'), sql`${history.details} ->> 'formerId' = ${id}`);
  return found(await db.select({ id: history.subjectId }).from(history).where(isTheirMerge).limit(1));
}

export const mergedIntoRoute = route({
  method: 'get',
  path: '/api/admin/people/:id/merged-into',
  access: 'sales',
  summary: 'Find the person that this one was merged into',
  response: json(createdView),
  handle: ({ ctx, params }) => readMergedInto(ctx, params.id),
});
