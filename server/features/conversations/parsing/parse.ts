import type { ParsedMessage } from './types';

export const MAX_MESSAGE_BYTES = 25 * 1024 * 1024;

/** Reads a mail off the main thread. Whatever it holds, there is an answer: at worst `unreadable` or `oversized`. */
export async function parseMessage(_source: Buffer): Promise<ParsedMessage> {
  throw new Error('Mail cannot be parsed yet');
}
