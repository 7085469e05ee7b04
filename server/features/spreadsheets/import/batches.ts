import { setImmediate } from 'node:timers/promises';

const BATCH_SIZE = 500;

/** A long list in slices, with a pause before each so that the server answers other requests in between. */
export async function* inBatches<Item>(items: Item[], size = BATCH_SIZE): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += size) {
    await setImmediate();
    yield items.slice(start, start + size);
  }
}
