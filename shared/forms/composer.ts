import * as z from 'zod';
import { MAX_SIGNATURE } from '../rules/composer';
import { MAX_LENGTH } from '../rules/limits';
import { line, longText, paragraphs, recordId, withExpected } from './fields';
import { problem } from './issues';

export const signatureView = z.object({ it: z.string(), en: z.string() });

/** With no English, the Italian serves for both. With neither, messages have no signature. */
export const signatureForm = withExpected(
  z.object({ it: paragraphs(MAX_SIGNATURE), en: paragraphs(MAX_SIGNATURE).default('') }),
);
export type SignatureForm = z.output<typeof signatureForm>;

export const savedReplyForm = withExpected(
  z.object({
    name: line(MAX_LENGTH.name).min(1),
    text: z.object({ it: longText.default(''), en: longText.default('') }).refine(({ it, en }) => it || en, {
      path: ['it'],
      ...problem({ it: 'scrivi il testo in almeno una lingua', en: 'write the text in at least one language' }),
    }),
  }),
);
export type SavedReplyForm = z.output<typeof savedReplyForm>;

export const savedReplyView = z.object({
  id: z.string(),
  name: z.string(),
  text: z.object({ it: z.string(), en: z.string() }),
});
export type SavedReply = z.output<typeof savedReplyView>;

/** Half-typed text is kept as it is, less what Postgres can't store. It is checked when it is sent. */
const unfinished = (max: number): z.ZodString =>
  z
    .string()
    .max(max)
    .overwrite((text) => text.replace(/[\0\p{Cs}]/gu, ''));

export const messageDraftForm = z.object({
  to: unfinished(MAX_LENGTH.email).default(''),
  cc: unfinished(MAX_LENGTH.message).default(''),
  subject: unfinished(MAX_LENGTH.message).default(''),
  text: unfinished(5 * MAX_LENGTH.description),
  files: z
    .array(z.object({ id: recordId, name: unfinished(MAX_LENGTH.url), size: z.number().int().min(0) }))
    .max(100)
    .default([]),
  lastSeenId: recordId.nullable().default(null),
});
export type MessageDraft = z.output<typeof messageDraftForm>;

export const messageDraftView = z.object({
  draft: z
    .object({
      to: z.string(),
      cc: z.string(),
      subject: z.string(),
      text: z.string(),
      files: z.object({ id: z.string(), name: z.string(), size: z.number() }).array(),
      lastSeenId: z.string().nullable(),
    })
    .nullable(),
});
