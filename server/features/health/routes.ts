import * as z from 'zod';
import { json } from '../../http/responses';
import { route } from '../../http/route';
import { checkHealth } from './service';

export const healthRoutes = [
  route({
    method: 'get',
    path: '/api/health',
    access: 'public',
    summary: 'Answer 200 while the database does, else 503',
    quiet: true,
    response: json(z.object({ status: z.literal('ok') })),
    handle: ({ ctx }) => checkHealth(ctx),
  }),
];
