import type { Response } from 'express';
import { AppError } from '../platform/errors';

/** Aborts when the connection closes, so that long work can stop. Its reason is a refusal, which isn't logged as a failure. */
export function disconnectSignal(res: Response): AbortSignal {
  const controller = new AbortController();
  const abort = (): void => controller.abort(new AppError('gone'));
  if (res.closed) abort();
  else res.once('close', abort);
  return controller.signal;
}
