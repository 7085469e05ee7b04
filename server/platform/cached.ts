export type Cached<T> = { get(): Promise<T>; expire(): void };

/**
 * Reads a value at most once in `maxAgeMs`, however many ask, and keeps the last good one while reading fails.
 * Age is real elapsed time, not the app's clock, which tests hold still.
 */
export function cached<T>(read: () => Promise<T>, maxAgeMs: number): Cached<T> {
  let current: Promise<T> | null = null;
  let lastGood: { value: T } | null = null;
  let staleAt = 0;

  async function refresh(): Promise<T> {
    try {
      lastGood = { value: await read() };
    } catch (error) {
      if (!lastGood) throw error;
    }
    return lastGood.value;
  }

  return {
    get() {
      if (!current || performance.now() >= staleAt) {
        staleAt = performance.now() + maxAgeMs;
        current = refresh();
      }
      return current;
    },
    expire() {
      staleAt = 0;
    },
  };
}
