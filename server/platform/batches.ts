import { setImmediate } from 'node:timers/promises';

type Options = { size?: number; signal?: AbortSignal };

/** A long list in slices, with a pause before each so that the server answers other requests in between. */
export async function* inBatches<Item>(items: Item[], { size = 250, signal }: Options = {}): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += size) {
    await setImmediate();
    signal?.throwIfAborted();
    yield items.slice(start, start + size);
  }
}

/** The rows that these ids lead to, oldest first. */
export async function readInBatches<Row extends { createdAt?: unknown }>(
  ids: string[],
  signal: AbortSignal | undefined,
  read: (ids: string[]) => Promise<Row[]>,
): Promise<Row[]> {
  const batches: Row[][] = [];
  for await (const batch of inBatches(ids, { signal })) batches.push(await read(batch));
  const dated = batches.flat().map((row) => ({ row, time: Number(row.createdAt) }));
  return dated.sort((a, b) => a.time - b.time).map(({ row }) => row);
}
