import { type Checks, checkRows, linesInWords } from '@shared/rules/checks';
import type { RequestKind } from '@shared/rules/requests';
import { REQUESTS } from '@shared/rules/requests';
import { REQUEST_TABLES, REQUEST_VIEWS } from '@shared/schema';
import type { SQL } from 'drizzle-orm';
import { and, eq, lt, or, sql } from 'drizzle-orm';
import { readInBatches } from '../platform/batches';
import { isAmong } from '../platform/bulk';
import type { CopyPart, PersonalTable, Retention } from '../platform/declarations/tables';
import { idsIn } from '../platform/declarations/tables';
import { deleteRequests } from './deletion';
import type { RequestTable } from './requests';

type Options = Pick<CopyPart, 'labels' | 'formats'> & {
  /** For a kind that has no person to expire with: which rows are too old. */
  isExpired?(retention: Retention): SQL;
};

/** Declares the table of one kind of request. The admin's view of a row is its copy: it has the notes, and no secret. */
export function requestTable(kind: RequestKind, { isExpired, labels, formats }: Options = {}): PersonalTable {
  const table: RequestTable = REQUEST_TABLES[kind];
  const { collection, screen, notesField } = REQUESTS[kind];
  const hasPerson = 'personId' in table;
  return {
    table,
    isRecord: true,
    // Spam has no person, and what was sent from an address since corrected has no other way to be found.
    find: ({ emails, people }) =>
      hasPerson ? sql`email = any(${emails}) or person_id = any(${people})` : sql`email = any(${emails})`,
    merge: hasPerson
      ? (tx, from, to) => tx.update(table).set({ personId: to }).where(eq(table.personId, from))
      : 'It belongs to no person.',
    copy: {
      section: collection,
      href: `${screen}?id=`,
      kind,
      labels: { [notesField]: { it: 'Note interne', en: 'Internal notes' }, ...labels },
      formats: { checks: (checks: Checks, language) => linesInWords(checkRows(checks, language)), ...formats },
      read: ({ tx, subject, signal }) =>
        readInBatches(idsIn(subject, table), signal, async (ids) => {
          const rows = await tx.select().from(table).where(isAmong(table.id, ids));
          const views = rows.map((row) => REQUEST_VIEWS[kind].parse(row));
          return views.map(({ notesEditedBy: _by, notesEditedAt: _at, ...view }) => view);
        }),
    },
    erase: ({ tx, ctx, subject }) => deleteRequests(tx, ctx, kind, idsIn(subject, table)),
    expire(ctx, retention): Promise<number> {
      // From its last change, so that an old request marked by mistake today can still be recovered.
      const isOldSpam = and(eq(table.isSpam, true), lt(table.updatedAt, retention.daysAgo(retention.periods.spamDays)));
      return retention.remove(table, or(isOldSpam, isExpired?.(retention)), (tx, ids) =>
        deleteRequests(tx, ctx, kind, ids),
      );
    },
  };
}
