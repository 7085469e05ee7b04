import { reusedWorker } from '../../../platform/worker';
import { splitSource } from './source';
import type { ParsedMessage } from './types';

export const MAX_MESSAGE_BYTES = 25 * 1024 * 1024;
const TIMEOUT_MS = 30_000;

const readInWorker = reusedWorker<Uint8Array, ParsedMessage>('server/features/conversations/parsing/mail.worker.ts');

async function read(source: Buffer, timeoutMs: number): Promise<ParsedMessage> {
  const parsed = await readInWorker(source, timeoutMs);
  // A Buffer crosses between threads as a plain Uint8Array.
  for (const file of parsed.attachments) {
    file.content = Buffer.from(file.content.buffer, file.content.byteOffset, file.content.byteLength);
  }
  return parsed;
}

async function readHeaders(source: Buffer, kind: 'oversized' | 'unreadable'): Promise<ParsedMessage> {
  // A copy, since a slice would carry the whole mail to the other thread.
  const head = Buffer.from(splitSource(source).head);
  // If even an empty mail fails, the fault is ours and is thrown: the mail is then read again later.
  const parsed = await read(head, TIMEOUT_MS).catch(() => read(Buffer.alloc(0), TIMEOUT_MS));
  return parsed.kind === 'receipt' || parsed.kind === 'bounce' ? parsed : { ...parsed, kind };
}

/** Reads a mail off the main thread. Whatever it holds, there is an answer: at worst `unreadable` or `oversized`. */
export function parseMessage(source: Buffer, timeoutMs: number = TIMEOUT_MS): Promise<ParsedMessage> {
  if (source.length > MAX_MESSAGE_BYTES) return readHeaders(source, 'oversized');
  return read(source, timeoutMs).catch(() => readHeaders(source, 'unreadable'));
}
