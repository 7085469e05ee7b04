import { MIB } from './limits';

export const DIRECTIONS = ['in', 'out'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** `auto_reply` is what a machine wrote, such as an out-of-office. The last two have no text. */
export const MESSAGE_KINDS = ['message', 'auto_reply', 'oversized', 'unreadable'] as const;

/** The outbox's kind for what a member wrote. */
export const PERSONAL_MAIL = 'personal';

export const MAX_SUBJECT_LENGTH = 300;
export const MAX_MESSAGE_LENGTH = 20_000;
export const MAX_CC = 10;
export const MAX_MESSAGE_FILES = 10;
/** All of a message's files together. Encoding adds a third, and many servers stop at 20 or 25 MB. */
export const MAX_MESSAGE_FILE_BYTES = 10 * MIB;
/** How long a file that was attached to a draft waits for it to be sent. */
export const DRAFT_FILE_DAYS = 30;
