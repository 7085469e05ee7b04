import { SORT_FIELDS } from '@shared/rules/sorts';
import { extraFilters, type RequestKind } from '@shared/rules/statuses';
import { BULK_FORMS, type BulkChange, type BulkForm, bulkView, listQuery, spamForm } from '@shared/schema';
import type * as z from 'zod';
import { json, paged } from '../http/answers';
import { type Route, route } from '../http/route';
import type { Context } from '../platform/context';
import { changeInBulk, deleteInBulk } from './bulk';
import { listRequests } from './listing';
import { type RequestRow, readRequest } from './requests';
import { markSpam } from './triage';

type Inbox<Kind extends RequestKind> = {
  kind: Kind;
  path: `/api/admin/${string}`;
  statuses: readonly string[];
  view: z.ZodType<unknown, Partial<RequestRow<Kind>>>;
  /** The same function that a single change of status calls. */
  setStatus(id: string, change: BulkChange<Kind>): Promise<unknown>;
  /** For a kind that has more to do than set the mark. */
  setSpam?(id: string, isSpam: boolean): Promise<RequestRow<Kind>>;
};

/** The admin routes that all four kinds of request share: list, read, mark as spam, and change in bulk. */
export function requestRoutes<Kind extends RequestKind>(ctx: Context, inbox: Inbox<Kind>): Route[] {
  const { kind, path, statuses, view, setStatus, setSpam = (id, isSpam) => markSpam(ctx, kind, id, isSpam) } = inbox;
  return [
    route({
      method: 'get',
      path,
      summary: `List ${kind} requests`,
      query: listQuery([...statuses, ...extraFilters(kind)], SORT_FIELDS[kind]),
      answer: paged(view, ctx.config.publicUrl),
      handle: ({ query }) => listRequests(ctx.db, kind, query),
    }),
    route({
      method: 'get',
      path: `${path}/:id` as '/:id',
      summary: `Read one ${kind} request`,
      answer: json(view),
      handle: ({ params }) => readRequest(ctx.db, kind, params.id),
    }),
    route({
      method: 'patch',
      path: `${path}/:id/spam` as '/:id/spam',
      summary: `Mark one ${kind} request as spam, or restore it`,
      body: spamForm,
      answer: json(view),
      handle: ({ params, body }) => setSpam(params.id, body.isSpam),
    }),
    route({
      method: 'post',
      path: `${path}/bulk`,
      summary: `Set the status of several ${kind} requests, mark them as spam, restore them or delete them`,
      body: BULK_FORMS[kind] as z.ZodType<BulkForm>,
      answer: json(bulkView),
      handle({ body: { action, ids, expectedById, ...change }, caller }) {
        if (action === 'delete') return deleteInBulk(ctx, kind, ids);
        return changeInBulk(ids, caller.language, (id) =>
          action === 'status'
            ? setStatus(id, { ...change, expected: expectedById?.[id] } as BulkChange<Kind>)
            : setSpam(id, action === 'spam'),
        );
      },
    }),
  ];
}
