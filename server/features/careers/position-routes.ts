import { POSITION_STATES } from '@shared/rules/careers';
import {
  listQuery,
  type Position,
  positionEditForm,
  positionForm,
  positionTallyView,
  positionToggleForm,
  positionView,
} from '@shared/schema';
import { created, json, noContent, paged } from '../../http/responses';
import { route } from '../../http/route';
import { orIfUnavailable } from '../../platform/database';
import { found } from '../../platform/errors';
import {
  changePosition,
  createPosition,
  deletePosition,
  listOpenPositions,
  listPositions,
  readOpenPosition,
  readPosition,
} from './positions';

/** `lastOpen` gives the positions that the pages show, which are at hand while the database is away. */
export function positionRoutes(lastOpen: () => Promise<Position[]>) {
  return [
    route({
      method: 'get',
      path: '/api/job-positions',
      access: 'public',
      summary: 'List the open positions',
      response: json(positionView.array()),
      handle: ({ ctx }) => orIfUnavailable(listOpenPositions(ctx), lastOpen),
    }),
    route({
      method: 'get',
      path: '/api/job-positions/:slug',
      access: 'public',
      summary: 'Read one open position; a closed one answers 410',
      response: json(positionView),
      handle: ({ ctx, params }) =>
        orIfUnavailable(readOpenPosition(ctx, params.slug), async () =>
          found((await lastOpen()).filter(({ slug }) => slug === params.slug)),
        ),
    }),
    route({
      method: 'get',
      path: '/api/admin/job-positions',
      access: 'hiring',
      summary: 'List all positions',
      query: listQuery(POSITION_STATES),
      response: paged(positionView.extend(positionTallyView.shape)),
      handle: ({ ctx, query }) => listPositions(ctx, query),
    }),
    route({
      method: 'post',
      path: '/api/admin/job-positions',
      access: 'hiring',
      summary: 'Create a position',
      body: positionForm,
      response: created(positionView),
      handle: ({ ctx, caller, body }) => createPosition(ctx, caller, body),
    }),
    route({
      method: 'get',
      path: '/api/admin/job-positions/:id',
      access: 'hiring',
      summary: 'Read one position',
      response: json(positionView),
      handle: ({ ctx, params }) => readPosition(ctx, params.id),
    }),
    route({
      method: 'put',
      path: '/api/admin/job-positions/:id',
      access: 'hiring',
      summary: 'Edit a position',
      body: positionEditForm,
      response: json(positionView),
      handle: ({ ctx, params, body }) => changePosition(ctx, params.id, body),
    }),
    route({
      method: 'patch',
      path: '/api/admin/job-positions/:id/toggle',
      access: 'hiring',
      summary: 'Make a position active or inactive',
      body: positionToggleForm,
      response: json(positionView),
      handle: ({ ctx, params, body }) => changePosition(ctx, params.id, body),
    }),
    route({
      method: 'delete',
      path: '/api/admin/job-positions/:id',
      access: 'hiring',
      summary: 'Delete a position, keeping its applications',
      response: noContent,
      handle: ({ ctx, params }) => deletePosition(ctx, params.id),
    }),
  ];
}
