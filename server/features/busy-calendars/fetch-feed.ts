import { MAX_FEED_BYTES } from '@shared/rules/busy-calendars';
import { FeedError } from './feed-error';

const FETCH_TIMEOUT_MS = 30_000;

async function readBounded(body: ReadableStream<Uint8Array>): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  // Counted as it arrives and after decompression, since a declared length proves nothing.
  for await (const chunk of body as unknown as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_FEED_BYTES) throw new FeedError('too_large');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function fetchFeed(url: string, stop?: AbortSignal, timeoutMs = FETCH_TIMEOUT_MS): Promise<Buffer> {
  const timeout = AbortSignal.timeout(timeoutMs);
  const signal = stop ? AbortSignal.any([timeout, stop]) : timeout;
  try {
    const response = await fetch(url.replace(/^webcals?:/i, 'https:'), {
      signal,
      headers: { Accept: 'text/calendar' },
    });
    if (response.ok && response.body) return await readBounded(response.body);
    await response.body?.cancel();
    throw new FeedError('refused', String(response.status));
  } catch (error) {
    if (error instanceof FeedError || stop?.aborted) throw error;
    throw new FeedError(timeout.aborted ? 'slow' : 'unreachable');
  }
}
