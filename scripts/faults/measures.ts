import { setTimeout as sleep } from 'node:timers/promises';

/** One row of the results: a promise, what was seen, and whether that keeps it. */
export type Finding = { promise: string; seen: string; holds: boolean };

export const figure = (value: number): string => Math.round(value).toLocaleString('en');

export async function timed<Result>(work: PromiseLike<Result>): Promise<{ result: Result; ms: number }> {
  const start = performance.now();
  return { result: await work, ms: performance.now() - start };
}

/** Whether `isSo` came true in time. */
export async function eventually(
  isSo: () => boolean | Promise<boolean>,
  timeoutMs = 30_000,
  everyMs = 25,
): Promise<boolean> {
  const deadline = performance.now() + timeoutMs;
  while (!(await isSo())) {
    if (performance.now() > deadline) return false;
    await sleep(everyMs);
  }
  return true;
}

/** Makes `count` calls, `width` at a time. */
export async function inParallel<Result>(
  count: number,
  width: number,
  call: (index: number) => PromiseLike<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let next = 0;
  async function lane(): Promise<void> {
    for (let index = next++; index < count; index = next++) results[index] = await call(index);
  }
  await Promise.all(Array.from({ length: width }, lane));
  return results;
}

/** Such as "30 × 201, 270 × 429". Status 0 stands for no answer. */
export function tally(statuses: number[]): string {
  return [...new Set(statuses)]
    .sort((a, b) => a - b)
    .map((status) => `${figure(statuses.filter((other) => other === status).length)} × ${status || 'no answer'}`)
    .join(', ');
}
