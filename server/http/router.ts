import type { Language } from '@shared/rules/language';
import { fieldMessages, issueMessages } from '@shared/schema';
import { type Request, type RequestHandler, Router } from 'express';
import type * as z from 'zod';
import type { Upload } from '../platform/caller';
import type { Context } from '../platform/context';
import { AppError } from '../platform/errors';
import { isUuid } from '../platform/uuid';
import { authenticate, authorize } from './access';
import { countAttempt } from './attempts';
import { describeCaller } from './caller';
import { createConcurrencyLimit } from './concurrency-limit';
import { readJson } from './json-body';
import { requestLanguage } from './language';
import { sameOriginOnly } from './origin';
import type { Guard, Route } from './route';
import { createUploadReader, missingFile, type UploadReader } from './upload';

function parse(schema: z.ZodType | undefined, input: unknown, language: Language): unknown {
  if (!schema) return undefined;
  const result = schema.safeParse(input, { error: issueMessages(language) });
  if (result.success) return result.data;
  const message = result.error.issues[0]?.message ?? '';
  throw new AppError('invalid', { it: message, en: message }, { fields: fieldMessages(result.error) });
}

/** An `id` comes back in lower case, as PostgreSQL returns it, so that handlers can compare it as text. */
function readParams(params: Request['params']): Request['params'] {
  for (const [name, value] of Object.entries(params)) {
    const isWellFormed = name === 'id' ? isUuid(String(value)) : /^[\w-]{1,200}$/.test(String(value));
    if (!isWellFormed) throw new AppError('not_found');
  }
  return params.id ? { ...params, id: String(params.id).toLowerCase() } : params;
}

function handlerOf(app: Context, route: Route, readUpload: UploadReader, guards: Guard[]): RequestHandler {
  const limit = createConcurrencyLimit(route.atOnce);
  return async (req, res) => {
    res.locals.quiet = route.quiet;
    const ctx = { ...app, actor: authorize(res, route) };
    if (route.access !== 'public') for (const guard of guards) await guard(ctx, req, route);
    const params = readParams(req.params);
    const caller = describeCaller(ctx, req);
    if (route.body && !route.upload) await readJson(req, res, route.isBodyOptional);
    if (route.limited) await countAttempt(ctx, caller.addressHash);
    const file = route.upload && (await readUpload(req, res, route.upload, caller.addressHash));

    const language = requestLanguage(req);
    const query = parse(route.query, route.query && req.query, language);
    const body = parse(route.body, req.body, language);
    if (route.upload && !file) throw missingFile(route.upload.field);
    caller.received(body, file);

    const handle = () => route.handle({ ctx, params, query, body, file: file as Upload, caller, req, res });
    // The health check and page views must never queue.
    const result = await (route.quiet ? handle() : limit(handle));
    await route.response.send(result, res, req, ctx.config);
  };
}

/** Express tries routes in order: the busiest first, and `/contacts/export` before `/contacts/:id`. */
const rank = ({ path, quiet }: Route): number => 2 * path.split(':').length - Number(Boolean(quiet));

/** Mounts the routes behind the origin check, and everything under `/api/admin` behind sign-in too. */
export function createRouter(ctx: Context, routes: Route[], session: RequestHandler[], guards: Guard[]): Router {
  const router = Router();
  const readUpload = createUploadReader();
  router.use('/api', sameOriginOnly(ctx.config));
  router.use('/api/admin', session, authenticate(ctx));
  for (const route of routes.toSorted((a, b) => rank(a) - rank(b))) {
    router[route.method](route.path, route.session ? session : [], handlerOf(ctx, route, readUpload, guards));
  }
  router.use('/api', () => {
    throw new AppError('not_found');
  });
  return router;
}
