import * as z from 'zod';
import type { AssigneeFilter } from '../rules/assignment';
import { DATE_ORDERS, IMPORT_FIELDS, MAX_IMPORT_COLUMNS, MAX_IMPORT_ROWS, TEXT_ENCODINGS } from '../rules/imports';
import { LANGUAGES } from '../rules/language';
import type { RequestKind } from '../rules/requests';
import { REQUESTS } from '../rules/requests';
import { SERVICES } from '../rules/services';
import type { Sort } from '../rules/sorts';
import { CONTACT_STATUSES } from '../rules/statuses';
import { sortParam } from './api';
import { assigneeQuery } from './assignment';
import { line, optional } from './fields';
import { type ScreeningQuery, screeningQuery } from './screening';

export const importQuery = z.object({
  dryRun: z.stringbool().default(false),
  /** How many rows of each kind the answer lists; all of them by default. */
  limit: z.coerce.number().int().min(1).max(MAX_IMPORT_ROWS).optional(),
});

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const name = z.object({ firstName: z.string(), lastName: z.string() });

/** The owner's answers to what a preview left open. They travel as text fields beside `file`. */
export const importOptions = z.object({
  /** One field name for each column, separated by commas. A blank one leaves its column out. */
  mapping: optional(
    z
      .string()
      .transform((text) => text.split(',').map((name) => name.trim() || null))
      .pipe(z.array(z.enum(IMPORT_FIELDS).nullable()).max(MAX_IMPORT_COLUMNS)),
  ),
  sheet: optional(line(100)),
  encoding: optional(z.enum(TEXT_ENCODINGS)),
  /** The answers to `nameQuestions`, as JSON by row: `{"3":{"firstName":"Maria Grazia","lastName":"Riva"}}`. */
  names: optional(z.string().transform(parseJson).pipe(z.record(z.string(), name))),
  dateOrder: optional(z.enum(DATE_ORDERS)),
  /** For rows that give none. */
  status: optional(z.enum(CONTACT_STATUSES)),
  skipProblems: z.stringbool().default(false),
});
export type ImportOptions = z.output<typeof importOptions>;

const leadView = z.object({
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  phone: z.string().nullable(),
  company: z.string().nullable(),
  service: z.enum(SERVICES),
  message: z.string().nullable(),
  createdAt: z.date().nullable(),
  status: z.enum(CONTACT_STATUSES),
  notes: z.string().nullable(),
  language: z.enum(LANGUAGES),
});
export type Lead = z.output<typeof leadView>;

export const importView = z.object({
  /** Every row that reads as a contact, duplicates included. With `limit`, the first new ones and the first duplicates. */
  rows: z.array(leadView),
  /** Where each of `rows` is in the file, numbered as a spreadsheet shows it. */
  rowNumbers: z.array(z.number()),
  /** `row` is null for a problem of the whole file. */
  problems: z.array(z.object({ row: z.number().nullable(), field: z.string().nullable(), message: z.string() })),
  /** `sameAsRow` is null when the contact is stored already. */
  duplicates: z.array(z.object({ row: z.number(), sameAsRow: z.number().nullable() })),
  /** The problems that are a whole name with no certain split, each with the likeliest one. */
  nameQuestions: z.array(name.extend({ row: z.number(), text: z.string() })),
  /** Rows in the whole file, whatever the `limit`. Those with problems include those with a question. */
  counts: z.object({ fresh: z.number(), duplicates: z.number(), problems: z.number(), nameQuestions: z.number() }),
  /** What a CSV was read as. */
  encoding: z.enum(TEXT_ENCODINGS).nullable(),
  /** Some text of the file that depends on its encoding, if any does. */
  accentedExample: z.string().nullable(),
  columns: z.array(z.object({ heading: z.string(), example: z.string(), field: z.enum(IMPORT_FIELDS).nullable() })),
  /** The sheets that hold contacts, when a workbook has several. */
  sheets: z.array(z.string()),
  /** Whether some date could be read in two ways. */
  asksDateOrder: z.boolean(),
  /** The order in which such dates were read, if the file or the caller gave one. */
  dateOrder: z.enum(DATE_ORDERS).nullable(),
  imported: z.number(),
});
export type ImportView = z.output<typeof importView>;

/** A list's own filters, and the language of the headings, which a plain link can't send as a header. */
export function exportQuery(kind: RequestKind): z.ZodType<ExportQuery> {
  const usual = z.object({
    q: optional(line(200)),
    status: optional(z.enum([...REQUESTS[kind].statuses, ...REQUESTS[kind].filters])),
    ...assigneeQuery.shape,
    sort: sortParam(REQUESTS[kind].sortFields),
    language: z.enum(LANGUAGES).optional(),
  });
  return kind === 'application' ? usual.extend(screeningQuery.shape) : usual;
}
export type ExportQuery = Partial<ScreeningQuery> & {
  q: string | null;
  status: string | null;
  assignee: AssigneeFilter | null;
  sort: Sort;
  language?: (typeof LANGUAGES)[number];
};
