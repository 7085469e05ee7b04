import { randomUUID } from 'node:crypto';
import type { RequestHandler } from 'express';
import type { Logger } from '../platform/logger';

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
      log[res.locals.quiet && res.statusCode < 400 ? 'debug' : 'info'](line, 'request');
    });
    next();
  };
}
