import { MINUTE_MS } from '@shared/rules/days';
import type { Localized } from '@shared/rules/language';
import type { Clock } from '../../../platform/clock';
import { rateLimited } from '../../../platform/errors';

const MAX_ADDRESSES = 50_000;

type Window = { count: number; endsAt: number };

/** Counts one call from a network address, and refuses those past `max` in a minute. In memory, so for this process only. */
export function minuteLimit(clock: Clock, max: number, what: Localized): (address: string) => void {
  // An address lives in one of two generations. Dropping the older bounds memory without a sweep.
  let recent = new Map<string, Window>();
  let older = new Map<string, Window>();
  let turnedAt = 0;

  return (address) => {
    const now = clock.now().getTime();
    if (Math.abs(now - turnedAt) >= MINUTE_MS || recent.size >= MAX_ADDRESSES) {
      [older, recent, turnedAt] = [recent, new Map(), now];
    }
    const known = recent.get(address) ?? older.get(address);
    const window = known && now < known.endsAt ? known : { count: 0, endsAt: now + MINUTE_MS };
    recent.set(address, window);
    if (++window.count <= max) return;
    throw rateLimited(new Date(now), new Date(window.endsAt), {
      it: `Hai superato il limite di ${max} ${what.it} al minuto.`,
      en: `You have passed the limit of ${max} ${what.en} a minute.`,
    });
  };
}
