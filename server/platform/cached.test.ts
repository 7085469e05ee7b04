import { expect, test } from 'vitest';
import { cached } from './cached';

/** A value that is always stale, and whose reads end when the test says so. */
async function afterFirstRead() {
  const reads: ((value: string) => void)[] = [];
  const value = cached(() => new Promise<string>((resolve) => reads.push(resolve)), 0);
  const first = value.get();
  reads[0]?.('first');
  await first;
  return { value, reads };
}

test('a read that hangs holds nobody up, and counts once it ends', async () => {
  const { value, reads } = await afterFirstRead();
  expect(await value.get()).toBe('first');
  reads[1]('second');
  expect(await value.get()).toBe('second');
});

test('a read that ends late does not undo a newer one', async () => {
  const { value, reads } = await afterFirstRead();
  const [older, newer] = [value.get(), value.get()];
  reads[2]('newer');
  reads[1]('older');
  await Promise.all([older, newer]);
  expect(await value.get()).toBe('newer');
});
