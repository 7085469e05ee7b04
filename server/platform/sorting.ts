import { isReversed, type Sort, type SortField, sortField } from '@shared/rules/sorts';
import { nameKey, statusKey } from '@shared/tables/columns';
import { asc, desc, getTableColumns, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import * as z from 'zod';
import { fieldError } from './errors';

/** A field that orders rows, what a cursor may hold for it, and the indexed expression that it is compared by. */
type Key = { field: string; value: z.ZodType; by?(value: SQLWrapper, column: PgColumn): SQL };

const instant = z
  .number()
  .int()
  .min(Date.parse('0001-01-01'))
  .max(Date.parse('9999-01-01'))
  .transform((time) => new Date(time));
const day = z.iso.date().refine((value) => !value.startsWith('0000'));
const text = z.string().refine((value) => !value.includes('\0'));

const KEYS: Record<SortField, Key[]> = {
  createdAt: [],
  lastName: ['lastName', 'firstName'].map((field) => ({ field, value: text, by: nameKey })),
  status: [{ field: 'status', value: text, by: (value, column) => statusKey(value, column.enumValues ?? []) }],
  appointmentDate: [{ field: 'appointmentDate', value: instant }],
  netCents: [{ field: 'netCents', value: z.int() }],
  validUntil: [{ field: 'validUntil', value: day }],
  endDate: [{ field: 'endDate', value: day }],
};

/** The one order of a conversation, which nobody chooses. */
export const LAST_SENT_FIRST = '-sentAt';
export type Ordering = Sort | typeof LAST_SENT_FIRST;

const TIE_BREAKERS: Key[] = [
  { field: 'createdAt', value: instant },
  { field: 'id', value: z.guid() },
];

/** `TIME_ID`, and after it the values of any other fields that the list is sorted by. */
function writeCursor(values: unknown[]): string {
  const [id, time, ...others] = values.map((value) => (value instanceof Date ? value.getTime() : value)).toReversed();
  const rest = others.length > 0 ? [Buffer.from(JSON.stringify(others.toReversed())).toString('base64url')] : [];
  return [time, id, ...rest].join('_');
}

function readCursor(cursor: string, keys: Key[]): unknown[] {
  const [, time, id, rest] = /^(-?\d+)_([^_]+)(?:_(.+))?$/.exec(cursor) ?? [];
  try {
    const others = rest ? JSON.parse(Buffer.from(rest, 'base64url').toString()) : [];
    return z.tuple(keys.map(({ value }) => value) as [z.ZodType]).parse([...others, Number(time), id]);
  } catch {
    throw fieldError('invalid', 'cursor', {
      it: 'usa quello dell’intestazione Link',
      en: 'use the one in the Link header',
    });
  }
}

type Order = {
  by: SQL[];
  /** The rows that follow the one that a cursor was made from, even if that one has since changed or gone. */
  after(cursor: string): SQL;
  cursorOf(row: Record<string, unknown>): string;
};

/** A total order. All its keys run one way, so that a page at any depth is one scan of one index. */
export function orderOf(table: PgTable, sort: Ordering): Order {
  const columns = getTableColumns(table);
  const leading: Key[] = sort === LAST_SENT_FIRST ? [{ field: 'sentAt', value: instant }] : KEYS[sortField(sort)];
  const keys = [...leading, ...TIE_BREAKERS];
  // The first status has the highest key.
  const isDescending = sort === LAST_SENT_FIRST || isReversed(sort) !== (sortField(sort) === 'status');

  const compared = (values?: unknown[]): SQLWrapper[] =>
    keys.map(({ field, by }, index) => {
      const column = columns[field] as PgColumn;
      const value = values ? sql`${sql.param(values[index], column)}` : column;
      return by ? by(value, column) : value;
    });

  return {
    by: compared().map(isDescending ? desc : asc),
    after: (cursor) => sql`${compared()} ${sql.raw(isDescending ? '<' : '>')} ${compared(readCursor(cursor, keys))}`,
    cursorOf: (row) => writeCursor(keys.map(({ field }) => row[field])),
  };
}
