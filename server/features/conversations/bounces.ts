import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import type { ParsedMessage } from './parsing/types';

/** Marks the message of ours that a bounce names. Answers whether there was one. */
export async function fileBounce(_tx: Tx, _ctx: Context, _parsed: ParsedMessage): Promise<boolean> {
  return false;
}
