/** `address` is in lower case, and `name` is empty when the mail gives none. */
export type Mailbox = { address: string; name: string };

export type ParsedAttachment = {
  /** Never empty, and without folders or control characters. */
  name: string;
  contentType: string;
  content: Buffer;
  /** A picture that the text shows, such as a screenshot or the logo of a signature. */
  isInline: boolean;
};

/** `reply` is the receiving server's own words. */
export type FailedRecipient = { address: string; reply: string };

/** What a mail server says that it could not deliver. `messageIds` are those that it names, the likeliest first. */
export type Bounce = { messageIds: string[]; recipients: FailedRecipient[] };

/**
 * - `message`: written by a person.
 * - `auto_reply`: an out-of-office, or other mail that a machine wrote. It awaits no answer.
 * - `bounce`: a delivery that failed for good. It goes to `fileBounce`.
 * - `receipt`: a PEC receipt, a read receipt, or a notice of delay or delivery. It is no part of a conversation.
 * - `oversized`, `unreadable`: only the headers are known, as far as they could be read.
 */
export type ParsedKind = 'message' | 'auto_reply' | 'bounce' | 'receipt' | 'oversized' | 'unreadable';

/** A mail as plain data. Every string can be stored: none holds a NUL or half a surrogate pair. */
export type ParsedMessage = {
  kind: ParsedKind;
  /** With its angle brackets, like `inReplyTo`, `references` and the outbox's. */
  messageId: string | null;
  inReplyTo: string | null;
  references: string[];
  /** For PEC, the sender, recipients, subject, text and files are those of the mail inside the envelope. */
  from: Mailbox | null;
  to: Mailbox[];
  cc: Mailbox[];
  /** Only the copy in a Sent folder has these. They are never stored, so that no recipient learns of the others. */
  bcc: Mailbox[];
  subject: string;
  /** The sender's Date, or null when it is missing or makes no sense. */
  sentAt: Date | null;
  text: string;
  /** The history under the text. The two together are the whole body. */
  quotedText: string;
  attachments: ParsedAttachment[];
  isPec: boolean;
  /** Set when `kind` is `bounce`. */
  bounce: Bounce | null;
};
