import { setImmediate as nextTurn } from 'node:timers/promises';

const BATCH = 250;

/** One person may have thousands of records. Between two batches of them, the server answers other requests. */
export async function* inBatches<Item>(items: Item[], signal?: AbortSignal): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH) {
    await nextTurn();
    signal?.throwIfAborted();
    yield items.slice(start, start + BATCH);
  }
}

/** The rows that these ids lead to, oldest first. */
export async function readInBatches<Row extends { createdAt?: unknown }>(
  ids: string[],
  signal: AbortSignal | undefined,
  read: (ids: string[]) => Promise<Row[]>,
): Promise<Row[]> {
  const batches: Row[][] = [];
  for await (const batch of inBatches(ids, signal)) batches.push(await read(batch));
  const dated = batches.flat().map((row) => ({ row, time: Number(row.createdAt) }));
  return dated.sort((a, b) => a.time - b.time).map(({ row }) => row);
}
