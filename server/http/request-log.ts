import { randomUUID } from 'node:crypto';
import type { RequestHandler } from 'express';
import { type Actor, memberOf } from '../platform/actor';
import type { Logger } from '../platform/logger';

/** Ids only, so that a refusal can be traced to a member or a token while the log names nobody. */
const whoOf = (actor?: Actor): { memberId?: string; tokenId?: string } => ({
  memberId: actor && memberOf(actor)?.id,
  tokenId: actor?.type === 'token' ? actor.token.id : undefined,
});

/** Gives each API call an id and one log line. The line names the route, since an address can hold a token or a search. */
export function requestLog(log: Logger): RequestHandler {
  return (req, res, next) => {
    const requestId = randomUUID();
    const startedAt = performance.now();
    res.locals.requestId = requestId;
    res.setHeader('X-Request-Id', requestId);
    res.setHeader('Cache-Control', 'no-store');
    res.once('close', () => {
      const status = res.writableFinished ? res.statusCode : 'aborted';
      const ms = Math.round(performance.now() - startedAt);
      const line = { requestId, method: req.method, route: req.route?.path, status, code: res.locals.errorCode, ms };
      log[res.locals.quiet && res.statusCode < 400 ? 'debug' : 'info'](
        { ...line, ...whoOf(res.locals.actor) },
        'request',
      );
    });
    next();
  };
}
