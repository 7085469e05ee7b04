import { randomUUID } from 'node:crypto';
import type { ErrorView } from '@shared/schema';
import type { ErrorRequestHandler } from 'express';
import { isDatabaseAway } from '../platform/database';
import { AppError } from '../platform/errors';
import type { Logger } from '../platform/logger';
import { requestLanguage } from './language';

function toAppError(error: unknown): AppError {
  if (error instanceof AppError) return error;
  // Express could not decode a path parameter.
  if (error instanceof URIError) return new AppError('not_found');
  if (isDatabaseAway(error)) return new AppError('unavailable', undefined, { retryAfterSeconds: 5 });
  return new AppError('internal');
}

/** The one place where an error becomes an answer. Only an `AppError`'s own sentence is ever sent. */
export function errorHandler(log: Logger): ErrorRequestHandler {
  return (err, req, res, _next) => {
    const { status, code, text, details } = toAppError(err);
    const requestId: string = res.locals.requestId ?? randomUUID();
    res.locals.errorCode = code;
    if (status >= 500) log[code === 'internal' ? 'error' : 'warn']({ requestId, err }, 'request failed');
    // Cutting the connection is the only way left to say that a half-sent answer is incomplete.
    if (res.headersSent) return void res.destroy();

    const message = text[requestLanguage(req)];
    const fields = details.field ? { [details.field]: message } : details.fields;
    if (details.retryAfterSeconds) res.set('Retry-After', String(details.retryAfterSeconds));
    res.removeHeader('Content-Disposition');
    res
      .status(status)
      .type('json')
      .json({ message, code, fields, requestId } satisfies ErrorView);
  };
}
