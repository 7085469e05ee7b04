import { MINUTE_MS } from '@shared/rules/days';
import { contactRequests, type ImportView, type Lead } from '@shared/schema';
import { or, sql } from 'drizzle-orm';
import type { Queryable } from '../../../platform/database';
import { sha256 } from '../../../platform/secrets';

type Identity = Pick<Lead, 'email' | 'service' | 'message' | 'createdAt'>;
export type NewLead = Lead & { importKey: string };

/** The same address asking the same thing in the same minute, which is as exact as an export is. */
function keyOf({ email, service, message, createdAt }: Identity): string {
  return sha256(
    JSON.stringify([
      email,
      service,
      message?.replace(/\s+/g, ' '),
      createdAt && Math.floor(createdAt.getTime() / MINUTE_MS),
    ]),
  );
}

async function storedKeys(db: Queryable, leads: NewLead[]): Promise<Set<string | null>> {
  const { email, service, message, createdAt, importKey } = contactRequests;
  const stored = await db
    .select({ email, service, message, createdAt, importKey })
    .from(contactRequests)
    .where(
      or(
        sql`${email} = any(${sql.param(leads.map((lead) => lead.email))})`,
        sql`${importKey} = any(${sql.param(leads.map((lead) => lead.importKey))})`,
      ),
    );
  // A row with no date matches a stored contact of any date.
  return new Set(stored.flatMap((row) => [row.importKey, keyOf(row), keyOf({ ...row, createdAt: null })]));
}

/** Tells the new leads from those that are stored already or come earlier in the file. */
export async function sortOutDuplicates(
  db: Queryable,
  { rows, rowNumbers }: Pick<ImportView, 'rows' | 'rowNumbers'>,
): Promise<{ fresh: NewLead[]; duplicates: ImportView['duplicates'] }> {
  const leads = rows.map((lead) => ({ ...lead, importKey: keyOf(lead) }));
  const stored = await storedKeys(db, leads);
  const firstRows = new Map<string, number>();
  const duplicates: ImportView['duplicates'] = [];
  const fresh = leads.filter(({ importKey }, index) => {
    const row = rowNumbers[index] ?? 0;
    const isNew = !stored.has(importKey) && !firstRows.has(importKey);
    if (isNew) firstRows.set(importKey, row);
    else duplicates.push({ row, sameAsRow: firstRows.get(importKey) ?? null });
    return isNew;
  });
  return { fresh, duplicates };
}
