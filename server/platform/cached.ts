import { setTimeout as sleep } from 'node:timers/promises';

export type Cached<T> = { get(): Promise<T>; expire(): void };

const PATIENCE_MS = 250;

/**
 * Reads a value at most once in `maxAgeMs`, however many ask, and keeps the last good one while reading fails or is
 * slow. After `expire` that one is known to be wrong, so a slow read is waited for.
 * Age is real elapsed time, not the app's clock, which tests hold still.
 */
export function cached<T>(read: () => Promise<T>, maxAgeMs: number): Cached<T> {
  let current: Promise<unknown> | null = null;
  let lastGood: { value: T; readAt: number } | null = null;
  let staleAt = 0;

  async function refresh(readAt: number): Promise<void> {
    const value = await read();
    if (!lastGood || lastGood.readAt <= readAt) lastGood = { value, readAt };
  }

  return {
    async get() {
      const now = performance.now();
      if (!current || now >= staleAt) {
        staleAt = now + maxAgeMs;
        const reading = refresh(now);
        current = current && lastGood ? Promise.race([reading, sleep(PATIENCE_MS)]) : reading;
      }
      await current.catch((error) => {
        if (!lastGood) throw error;
      });
      return (lastGood as { value: T }).value;
    },
    expire() {
      current = null;
    },
  };
}
