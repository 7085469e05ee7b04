import * as z from 'zod';
import { version } from '../../../package.json' with { type: 'json' };
import type { AppParts } from '../../http/feature';
import { json } from '../../http/responses';
import { route } from '../../http/route';
import { describeApi } from './document';

export function openApiRoutes({ allRoutes }: AppParts) {
  let document: Record<string, unknown> | undefined;
  return [
    route({
      method: 'get',
      path: '/api/openapi.json',
      access: 'public',
      summary: 'Describe this API',
      response: json(z.record(z.string(), z.unknown())),
      handle({ ctx }) {
        document ??= describeApi(allRoutes(), ctx.config.publicUrl, version);
        return document;
      },
    }),
  ];
}
