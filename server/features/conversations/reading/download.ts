import type { ImapFlow } from 'imapflow';
import { MAX_MESSAGE_BYTES, parseMessage } from '../parsing/parse';
import type { ParsedMessage } from '../parsing/types';
import type { Summary } from './wanted';

const MAX_HEADER_BYTES = 256 * 1024;

/** What the headers tell of a message whose body we can't have. Null when it has been deleted meanwhile. */
export async function downloadHeaders(
  client: ImapFlow,
  uid: number,
  kind: 'oversized' | 'unreadable',
): Promise<ParsedMessage | null> {
  const found = await client.fetchAll([uid], { headers: true }, { uid: true });
  const headers = found.find((message) => message.uid === uid && message.headers)?.headers;
  if (!headers) return null;
  const parsed = await parseMessage(headers.subarray(0, MAX_HEADER_BYTES));
  // A report is no part of a conversation, however large.
  if (parsed.kind === 'receipt' || parsed.kind === 'bounce') return parsed;
  return { ...parsed, kind, text: '', quotedText: '', attachments: [] };
}

/** Null when it has been deleted meanwhile. */
export async function download(client: ImapFlow, { uid, size = 0 }: Summary): Promise<ParsedMessage | null> {
  if (size > MAX_MESSAGE_BYTES) return downloadHeaders(client, uid, 'oversized');
  // Exchange only estimates a size. One byte over the limit is enough for the parser to say that it is too large.
  const found = await client.fetchAll([uid], { source: { maxLength: MAX_MESSAGE_BYTES + 1 } }, { uid: true });
  const source = found.find((message) => message.uid === uid && message.source?.length)?.source;
  return source ? parseMessage(source) : downloadHeaders(client, uid, 'unreadable');
}
