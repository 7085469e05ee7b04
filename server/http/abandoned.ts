import type { Response } from 'express';
import { AppError } from '../platform/errors';

/** Aborts when the caller stops waiting. Its reason is a refusal, so the log shows no failure of ours. */
export function whenAbandoned(res: Response): AbortSignal {
  const controller = new AbortController();
  const abort = (): void => controller.abort(new AppError('gone'));
  if (res.destroyed) abort();
  else res.once('close', abort);
  return controller.signal;
}
