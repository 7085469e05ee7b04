import * as z from 'zod';
import { json } from '../../http/responses';
import { route } from '../../http/route';
import { readDisk } from './disk';
import { checkHealth } from './service';

export const healthRoutes = [
  route({
    method: 'get',
    path: '/api/health',
    access: 'public',
    summary: 'Answer 200 while the database can store a request, else 503',
    quiet: true,
    response: json(z.object({ status: z.literal('ok') })),
    handle: ({ ctx }) => checkHealth(ctx),
  }),
  route({
    method: 'get',
    path: '/api/admin/disk',
    access: 'owner',
    summary: 'Say how many bytes are free on the private cluster’s disk',
    response: json(
      z.object({ space: z.object({ free: z.number(), total: z.number() }).nullable(), isLow: z.boolean() }),
    ),
    handle: ({ ctx }) => readDisk(ctx.config),
  }),
];
