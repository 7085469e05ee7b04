import { REQUEST_KINDS, REQUESTS, type RequestKind } from '@shared/rules/requests';
import { historyView } from '@shared/schema';
import * as z from 'zod';
import { json } from '../../http/responses';
import { route } from '../../http/route';
import { readRequestHistory } from './reading';

export const historyRoutes = REQUEST_KINDS.map((kind) =>
  route({
    method: 'get',
    path: `${REQUESTS[kind].path}/:id/history` as `${(typeof REQUESTS)[RequestKind]['path']}/:id/history`,
    access: REQUESTS[kind].area,
    summary: `Read the history of one ${kind} request, newest first`,
    response: json(z.array(historyView)),
    handle: ({ ctx, params }) => readRequestHistory(ctx.db, kind, params.id),
  }),
);
