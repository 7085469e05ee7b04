import { unescape as percentDecode } from 'node:querystring';
import { MAX_FEED_BYTES } from '@shared/rules/busy-calendars';
import { FeedError, networkError, statusError } from './feed-error';

const FETCH_TIMEOUT_MS = 30_000;
// Outlook is reported to answer 500 to an agent that doesn't look like a browser.
const USER_AGENT = 'Mozilla/5.0 (Linux) Chrome/139 Bastione';

/** `fetch` refuses an address that holds a user and password, so they go in a header. */
function feedRequest(address: string): Request {
  const url = new URL(address.replace(/^webcals?:/i, 'https:'));
  const headers = new Headers({ Accept: 'text/calendar, */*;q=0.5', 'User-Agent': USER_AGENT });
  if (url.username || url.password) {
    const credentials = Buffer.from(percentDecode(`${url.username}:${url.password}`));
    headers.set('Authorization', `Basic ${credentials.toString('base64')}`);
  }
  return new Request(Object.assign(url, { username: '', password: '' }), { headers });
}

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
    const response = await fetch(feedRequest(url), { signal });
    if (response.ok) return response.body ? await readBounded(response.body) : Buffer.alloc(0);
    await response.body?.cancel();
    throw statusError(response.status);
  } catch (error) {
    if (error instanceof FeedError || stop?.aborted) throw error;
    throw timeout.aborted ? new FeedError('slow') : networkError(error);
  }
}
