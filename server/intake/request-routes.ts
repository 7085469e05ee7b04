import type { Expected } from '@shared/forms/fields';
import type { RequestKind } from '@shared/rules/requests';
import { REQUESTS } from '@shared/rules/requests';
import type { RequestDefinition } from '@shared/rules/requests/definition';
import type { BulkResult } from '@shared/schema';
import {
  type Assignment,
  assigneeQuery,
  assignmentForm,
  assignmentView,
  type BulkForm,
  bulkView,
  listQuery,
  REQUEST_VIEWS,
  type ScreeningQuery,
  spamForm,
} from '@shared/schema';
import type * as z from 'zod';
import { json, paged } from '../http/responses';
import type { TypedRoute } from '../http/route';
import { type Route, route } from '../http/route';
import type { Context } from '../platform/context';
import { assign, assignInBulk, readAssignment } from './assignment';
import type { FindKept } from './bulk';
import { changeInBulk, deleteInBulk } from './bulk';
import { listRequests } from './listing';
import { type RequestRow, readRequest } from './requests';
import { markSpam } from './triage';

/** The requests that change together, and what the caller last read of each. */
export type Selection = Pick<BulkForm, 'ids' | 'expectedById'>;

type Inbox<Kind extends RequestKind, Bulk extends BulkForm, Extra extends z.ZodRawShape> = {
  kind: Kind;
  bulkForm: z.ZodType<Bulk>;
  /** The same function that a single change of status calls. */
  setStatus(
    ctx: Context,
    id: string,
    change: Omit<Bulk, 'action' | 'ids' | 'assigneeId' | 'expectedById'> & { expected?: Expected },
    selection: Selection,
  ): Promise<unknown>;
  /** For a kind that has more to do than set the mark. */
  setSpam?(ctx: Context, id: string, isSpam: boolean): Promise<RequestRow<Kind>>;
  keptFromDeletion?: FindKept;
  /** For a kind whose list has filters of its own, and more in each row than the request. */
  list?: {
    query: z.ZodType<Partial<ScreeningQuery>>;
    shape: Extra;
    extend(ctx: Context, rows: RequestRow<Kind>[], q: string | null): Promise<z.input<z.ZodObject<Extra>>[]>;
  };
};

type PathOf<Kind extends RequestKind> = (typeof REQUESTS)[Kind]['path'];
type ViewOf<Kind extends RequestKind> = z.output<(typeof REQUEST_VIEWS)[Kind]>;

type RequestRoutes<Kind extends RequestKind, Bulk, Extra extends z.ZodRawShape> = [
  TypedRoute<
    'get',
    PathOf<Kind>,
    undefined,
    (ViewOf<Kind> & Assignment & { [Name in keyof Extra]: z.output<Extra[Name]> })[]
  >,
  TypedRoute<'get', `${PathOf<Kind>}/:id`, undefined, ViewOf<Kind>>,
  TypedRoute<'patch', `${PathOf<Kind>}/:id/spam`, z.input<typeof spamForm>, ViewOf<Kind>>,
  TypedRoute<'get', `${PathOf<Kind>}/:id/assignee`, undefined, Assignment>,
  TypedRoute<'put', `${PathOf<Kind>}/:id/assignee`, z.input<typeof assignmentForm>, Assignment>,
  TypedRoute<'post', `${PathOf<Kind>}/bulk`, Bulk, BulkResult>,
];

/** A change of status doesn't rest on whose the request is. */
const withoutAssignee = ({ assigneeId: _, ...state }: Expected = {}): Expected => state;

/** The admin routes that all kinds of request share: list, read, mark as spam, assign, and change in bulk. */
export function requestRoutes<
  Kind extends RequestKind,
  Bulk extends BulkForm,
  Extra extends z.ZodRawShape = Record<never, never>,
>(inbox: Inbox<Kind, Bulk, Extra>): RequestRoutes<Kind, Bulk, Extra> {
  const {
    kind,
    bulkForm,
    setStatus,
    keptFromDeletion,
    list,
    setSpam = (ctx, id, isSpam) => markSpam(ctx, kind, id, isSpam),
  } = inbox;
  const { path, area, statuses, filters, sortFields }: RequestDefinition = REQUESTS[kind];
  const view: z.ZodObject = REQUEST_VIEWS[kind];
  const listed: z.ZodType = view.extend({ ...assignmentView.shape, ...list?.shape });
  const usualQuery = listQuery([...statuses, ...filters], sortFields).and(assigneeQuery);
  const routes: Route[] = [
    route({
      method: 'get',
      path,
      access: area,
      summary: `List ${kind} requests`,
      query: list ? usualQuery.and(list.query) : usualQuery,
      response: paged(listed),
      async handle({ ctx, query }) {
        const page = await listRequests(ctx, kind, query);
        return { ...page, rows: (await list?.extend(ctx, page.rows, query.q)) ?? page.rows };
      },
    }),
    route({
      method: 'get',
      path: `${path}/:id` as '/api/admin/list/:id',
      access: area,
      summary: `Read one ${kind} request`,
      response: json(view),
      handle: ({ ctx, params }) => readRequest(ctx.db, kind, params.id),
    }),
    route({
      method: 'patch',
      path: `${path}/:id/spam` as '/api/admin/list/:id/spam',
      access: area,
      summary: `Mark one ${kind} request as spam, or restore it`,
      body: spamForm,
      response: json(view),
      handle: ({ ctx, params, body }) => setSpam(ctx, params.id, body.isSpam),
    }),
    route({
      method: 'get',
      path: `${path}/:id/assignee` as '/api/admin/list/:id/assignee',
      access: area,
      summary: `Read who one ${kind} request is assigned to`,
      response: json(assignmentView),
      handle: ({ ctx, params }) => readAssignment(ctx, kind, params.id),
    }),
    route({
      method: 'put',
      path: `${path}/:id/assignee` as '/api/admin/list/:id/assignee',
      access: area,
      summary: `Assign ${area === 'sales' ? 'the sender of ' : ''}one ${kind} request to a member, or to nobody`,
      body: assignmentForm,
      response: json(assignmentView),
      handle: ({ ctx, params, body }) => assign(ctx, kind, params.id, body),
    }),
    route({
      method: 'post',
      path: `${path}/bulk`,
      access: area,
      summary: `Set the status of several ${kind} requests, assign them, mark them as spam, restore them or delete them`,
      body: bulkForm,
      response: json(bulkView),
      handle({ ctx, body: { action, ids, assigneeId = null, expectedById, ...change }, caller }) {
        if (action === 'delete') return deleteInBulk(ctx, kind, ids, keptFromDeletion);
        if (action === 'assign') return assignInBulk(ctx, kind, { ids, assigneeId, expectedById }, caller.language);
        return changeInBulk(ids, caller.language, (id) =>
          action === 'status'
            ? setStatus(ctx, id, { ...change, expected: withoutAssignee(expectedById?.[id]) }, { ids, expectedById })
            : setSpam(ctx, id, action === 'spam'),
        );
      },
    }),
  ];
  return routes as RequestRoutes<Kind, Bulk, Extra>;
}
