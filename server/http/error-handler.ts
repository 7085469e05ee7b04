import { randomUUID } from 'node:crypto';
import { LANGUAGES, type Localized } from '@shared/rules/language';
import type { ErrorView } from '@shared/schema';
import type { ErrorRequestHandler, Request, Response } from 'express';
import { isDatabaseUnavailable } from '../platform/database';
import { AppError } from '../platform/errors';
import type { Logger } from '../platform/logger';
import { escapeHtml } from '../platform/mail/render-html';
import { requestLanguage } from './language';

const LINGER_MS = 10_000;

function toAppError(error: unknown): AppError {
  if (error instanceof AppError) return error;
  // Express could not decode a path parameter.
  if (error instanceof URIError) return new AppError('not_found');
  if (isDatabaseUnavailable(error)) return new AppError('unavailable', undefined, { retryAfterSeconds: 5 });
  return new AppError('internal');
}

/**
 * Closing a connection while its upload is still arriving resets it, and the refusal is lost: a proxy that doesn't keep
 * connections alive would show a 502 instead. So the answer goes at once, and the rest is discarded before the close.
 */
function sendAndLinger(req: Request, res: Response, body: string): void {
  res.set('Content-Length', String(Buffer.byteLength(body))).write(body);
  const timer = setTimeout(() => res.end(), LINGER_MS);
  res.once('close', () => clearTimeout(timer));
  req.once('end', () => res.end()).resume();
}

/** For a person who followed a link, such as one to a withdrawn PDF. Nothing says which language they read. */
function errorPage(text: Localized): string {
  const sentences = LANGUAGES.map((language) => `<p lang="${language}">${escapeHtml(text[language])}</p>`);
  return `<!doctype html><html lang="it"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><title>${escapeHtml(text.it)}</title>
<main>${sentences.join('')}<p><a href="/">Home</a></p></main></html>`;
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
    if (req.method === 'GET' && req.get('Sec-Fetch-Dest') === 'document')
      return void res.status(status).type('html').send(errorPage(text));
    const body = JSON.stringify({ message, code, fields, requestId } satisfies ErrorView);
    res.status(status).type('json');
    if (req.complete || res.shouldKeepAlive) res.send(body);
    else sendAndLinger(req, res, body);
  };
}
