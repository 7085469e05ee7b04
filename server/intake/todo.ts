import type { RequestKind } from '@shared/rules/requests';
import { REQUESTS, requestHref } from '@shared/rules/requests';
import { REQUEST_TABLES } from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { TodoSource } from '../platform/declarations/todo';
/** The part of a to-do source that follows from a kind of request. */
export function requestTodo(kind: RequestKind): Pick<TodoSource, 'area' | 'table' | 'href' | 'at' | 'company'> {
  const table = REQUEST_TABLES[kind];
  const company = 'company' in table ? sql`company` : sql`null`;
  return { area: REQUESTS[kind].area, table, href: requestHref(kind, ''), at: 'created_at', company };
}
