import type { Delivery } from '@shared/schema';
import type { it } from './messages.it';

/** Why a delivery has not arrived, as a sentence. */
export function failureOf(
  { failure, httpStatus }: Pick<Delivery, 'failure' | 'httpStatus'>,
  t: typeof it,
): string | null {
  if (!failure) return null;
  const wasAnswered = failure === 'refused' || failure === 'redirect';
  return `${t.failures[failure]}${wasAnswered ? ` (HTTP ${httpStatus})` : ''}.`;
}
