import type { MailCheck } from '@shared/rules/mail-check/result';
import { ApiError, api } from '@/lib/api';
import { rememberCheck } from '@/lib/checks';
import { trackStep } from '@/lib/funnel';
import { createStore } from '@/lib/store';

type Outcome =
  | { state: 'waiting' }
  | { state: 'done'; check: MailCheck }
  /** The server will not look this domain up, and says why. */
  | { state: 'refused'; problem: string }
  | { state: 'failed'; error: unknown };

export type Attempt = Outcome & { domain: string };

/** The latest check. It is in memory and never in the address, and is still there on coming Back to the page. */
export const attemptStore = createStore<Attempt | null>(null);

async function outcomeFor(domain: string): Promise<Outcome> {
  try {
    return { state: 'done', check: await api('/api/checks/email', { body: { domain } }) };
  } catch (error) {
    const problem = error instanceof ApiError && error.fields.domain;
    return problem ? { state: 'refused', problem } : { state: 'failed', error };
  }
}

/** Resolves to how it ended, or to null if it was a repeat, or if something later has taken its place. */
export async function checkDomain(domain: string): Promise<Attempt | null> {
  const current = attemptStore.get();
  if (current?.state === 'waiting' && current.domain === domain) return null;
  const waiting: Attempt = { state: 'waiting', domain };
  attemptStore.set(waiting);
  trackStep('email-check', 'opened');
  const attempt = { ...(await outcomeFor(domain)), domain };
  if (attemptStore.get() !== waiting) return null;
  attemptStore.set(attempt);
  if (attempt.state === 'done') {
    rememberCheck({ email: attempt.check });
    trackStep('email-check', 'chosen');
  }
  return attempt;
}
