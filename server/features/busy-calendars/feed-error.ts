import type { CalendarFailure } from '@shared/rules/busy-calendars';

export class FeedError extends Error {
  constructor(
    readonly failure: CalendarFailure,
    readonly detail: string | null = null,
  ) {
    super(failure);
  }
}

export function statusError(status: number): FeedError {
  const detail = String(status);
  if (status === 401 || status === 403) return new FeedError('unauthorized', detail);
  if (status === 429) return new FeedError('rate_limited', detail);
  return new FeedError(status >= 500 || status === 408 ? 'server_error' : 'refused', detail);
}

/** From what `fetch` threw. Only the code is kept, since a message may quote the feed's secret address. */
export function networkError(error: unknown): FeedError {
  const { code = '', message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return new FeedError('unknown_host', code);
  if (/CERT|SSL|TLS|SIGNATURE/.test(code)) return new FeedError('insecure', code);
  if (message === 'redirect count exceeded') return new FeedError('redirect_loop');
  // `fetch` says "terminated" when the connection breaks after the answer has begun.
  if ((error as Error).message === 'terminated') return new FeedError('cut_short');
  return new FeedError('unreachable', code.startsWith('E') ? code : null);
}
