import * as z from 'zod';
import { version } from '../../../package.json' with { type: 'json' };
import { json } from '../../http/answers';
import { type Route, route } from '../../http/route';
import type { Context } from '../../platform/context';
import { describeApi } from './document';

/** The routes, and one more that describes them all. */
export function withOpenApi(ctx: Context, routes: Route[]): Route[] {
  let document: Record<string, unknown> | undefined;
  const all: Route[] = [
    ...routes,
    route({
      method: 'get',
      path: '/api/openapi.json',
      summary: 'Describe this API',
      answer: json(z.record(z.string(), z.unknown())),
      handle() {
        document ??= describeApi(all, ctx.config.publicUrl, version);
        return document;
      },
    }),
  ];
  return all;
}
