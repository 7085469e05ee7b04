import { POSITION_STATES } from '@shared/rules/careers';
import {
  listQuery,
  type Position,
  positionEditForm,
  positionForm,
  positionToggleForm,
  positionView,
} from '@shared/schema';
import { created, json, noContent, paged } from '../../http/answers';
import { type Route, route } from '../../http/route';
import type { Context } from '../../platform/context';
import { orWhileAway } from '../../platform/database';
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
export function positionRoutes(ctx: Context, lastOpen: () => Promise<Position[]>): Route[] {
  return [
    route({
      method: 'get',
      path: '/api/job-positions',
      summary: 'List the open positions',
      answer: json(positionView.array()),
      handle: () => orWhileAway(listOpenPositions(ctx), lastOpen),
    }),
    route({
      method: 'get',
      path: '/api/job-positions/:slug',
      summary: 'Read one open position; a closed one answers 410',
      answer: json(positionView),
      handle: ({ params }) =>
        orWhileAway(readOpenPosition(ctx, params.slug), async () =>
          found((await lastOpen()).filter(({ slug }) => slug === params.slug)),
        ),
    }),
    route({
      method: 'get',
      path: '/api/admin/job-positions',
      summary: 'List all positions',
      query: listQuery(POSITION_STATES),
      answer: paged(positionView, ctx.config.publicUrl),
      handle: ({ query }) => listPositions(ctx, query),
    }),
    route({
      method: 'post',
      path: '/api/admin/job-positions',
      summary: 'Create a position',
      body: positionForm,
      answer: created(positionView),
      handle: ({ caller, body }) => createPosition(ctx, caller, body),
    }),
    route({
      method: 'get',
      path: '/api/admin/job-positions/:id',
      summary: 'Read one position',
      answer: json(positionView),
      handle: ({ params }) => readPosition(ctx, params.id),
    }),
    route({
      method: 'put',
      path: '/api/admin/job-positions/:id',
      summary: 'Edit a position',
      body: positionEditForm,
      answer: json(positionView),
      handle: ({ params, body }) => changePosition(ctx, params.id, body),
    }),
    route({
      method: 'patch',
      path: '/api/admin/job-positions/:id/toggle',
      summary: 'Make a position active or inactive',
      body: positionToggleForm,
      answer: json(positionView),
      handle: ({ params, body }) => changePosition(ctx, params.id, body),
    }),
    route({
      method: 'delete',
      path: '/api/admin/job-positions/:id',
      summary: 'Delete a position, keeping its applications',
      answer: noContent,
      handle: ({ params }) => deletePosition(ctx, params.id),
    }),
  ];
}
