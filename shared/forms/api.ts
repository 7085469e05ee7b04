import * as z from 'zod';
import { MAX_PAGE_SIZE, PAGE_SIZE } from '../rules/limits';
import { NEWEST_FIRST, type Sort, type SortField, sortsOf } from '../rules/sorts';
import { count, line, optional } from './fields';

/** A value after its trip through JSON: dates arrive as ISO strings. */
export type Json<T> = T extends Date ? string : T extends object ? { [Key in keyof T]: Json<T[Key]> } : T;

export const createdView = z.object({ id: z.string() });
export type Created = z.output<typeof createdView>;

export const errorView = z.object({
  message: z.string(),
  code: z.string(),
  fields: z.record(z.string(), z.string()).optional(),
  requestId: z.string(),
});
export type ErrorView = z.output<typeof errorView>;

export type ListQuery<Status extends string> = {
  q: string | null;
  status: Status | null;
  sort: Sort;
  cursor: string | null;
  limit: number;
  /** Lets a search stop counting its matches early. */
  quickTotal: boolean;
};

/** Room for the longest name in any script, which a cursor holds when the list is sorted by name. */
const MAX_CURSOR_LENGTH = 2000;

export function sortParam(fields: readonly SortField[]): z.ZodType<Sort> {
  return optional(z.enum(sortsOf(fields))).transform((sort) => sort ?? NEWEST_FIRST);
}

/** The query string of an admin list that can be filtered by these statuses and sorted by these fields. */
export function listQuery<const Status extends string>(
  statuses: readonly Status[],
  sortFields: readonly SortField[] = ['createdAt'],
): z.ZodType<ListQuery<Status>> {
  return z.object({
    q: optional(line(200)),
    status: optional(z.enum(statuses)),
    sort: sortParam(sortFields),
    cursor: optional(line(MAX_CURSOR_LENGTH)),
    limit: count(1, MAX_PAGE_SIZE).default(PAGE_SIZE),
    quickTotal: z.stringbool().default(false),
  }) as z.ZodType<ListQuery<Status>>;
}

export const spamForm = z.object({ isSpam: z.boolean() });
