import { MINUTE_MS } from '@shared/rules/days';
import { contactRequests, type ImportView, type Lead } from '@shared/schema';
import type { SQL } from 'drizzle-orm';
import { inBatches } from '../../../platform/batches';
import { isAmong } from '../../../platform/bulk';
import type { Queryable } from '../../../platform/database';
import { sha256 } from '../../../platform/secrets';
import type { Name } from './names';

type Enquiry = Pick<Lead, 'email' | 'service' | 'message' | 'createdAt'>;
type Stored = Enquiry & Name & Pick<typeof contactRequests.$inferSelect, 'importKey' | 'importedAt' | 'updatedAt'>;
export type NewLead = Lead & { importKey: string };
type Candidate = { row: number; lead: NewLead; namelessKey: string };

/** Without case, accents or order, so that "ROSSI Niccolo" is Niccolò Rossi. */
function nameWords({ firstName, lastName }: Name): string[] {
  const plain = `${firstName} ${lastName}`.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return (plain.match(/[\p{L}\d]+/gu) ?? []).sort();
}

/** The same address asking the same thing in the same minute, which is as exact as an export is. */
function keyOf({ email, service, message, createdAt }: Enquiry, name: string[] = []): string {
  const minute = createdAt && Math.floor(createdAt.getTime() / MINUTE_MS);
  return sha256(JSON.stringify([email, service, message?.replace(/\s+/g, ' '), minute, ...name]));
}

function storedWhere(db: Queryable, condition: SQL): Promise<Stored[]> {
  const { firstName, lastName, email, service, message, createdAt, importKey, importedAt, updatedAt } = contactRequests;
  return db
    .select({ firstName, lastName, email, service, message, createdAt, importKey, importedAt, updatedAt })
    .from(contactRequests)
    .where(condition);
}

/** The keys that the contacts at these addresses have as they stand. A row with no date matches one of any date. */
async function currentKeys(db: Queryable, leads: Lead[], signal?: AbortSignal): Promise<Set<string>> {
  const keys = new Set<string>();
  for await (const emails of inBatches([...new Set(leads.map(({ email }) => email))])) {
    signal?.throwIfAborted();
    for await (const contacts of inBatches(await storedWhere(db, isAmong(contactRequests.email, emails)))) {
      for (const contact of contacts) {
        const name = nameWords(contact);
        keys.add(keyOf(contact, name)).add(keyOf({ ...contact, createdAt: null }, name));
      }
    }
  }
  return keys;
}

/**
 * Version 1.0 left the name out of a key, so its contact stands for one of the rows that share that key: the one whose
 * name is closest. If none is close, it is the first row under a corrected name, unless nobody has edited the contact.
 */
function rowImportedAs(contact: Stored, candidates: Candidate[]): Candidate | undefined {
  const name = nameWords(contact);
  const shared = candidates.map(({ lead }) => nameWords(lead).filter((word) => name.includes(word)).length);
  const most = shared.reduce((a, b) => Math.max(a, b), 0);
  const wasEdited = contact.updatedAt.getTime() !== contact.importedAt?.getTime();
  return most > 0 || wasEdited ? candidates[shared.indexOf(most)] : undefined;
}

/** The keys of the rows that an earlier import stored, however their contacts have been corrected since. */
async function importedKeys(db: Queryable, candidates: Candidate[], signal?: AbortSignal): Promise<Set<string>> {
  const byKey = new Map<string, Candidate[]>();
  for await (const batch of inBatches(candidates)) {
    for (const candidate of batch) {
      for (const key of [candidate.lead.importKey, candidate.namelessKey]) {
        if (!byKey.get(key)?.push(candidate)) byKey.set(key, [candidate]);
      }
    }
  }
  const keys = new Set<string>();
  for await (const batch of inBatches([...byKey.keys()])) {
    signal?.throwIfAborted();
    for (const contact of await storedWhere(db, isAmong(contactRequests.importKey, batch))) {
      const matches = byKey.get(contact.importKey ?? '') ?? [];
      const match = matches[0]?.lead.importKey === contact.importKey ? matches[0] : rowImportedAs(contact, matches);
      if (match) keys.add(match.lead.importKey);
    }
  }
  return keys;
}

/** Tells the new leads from those that are stored already or come earlier in the file. */
export async function sortOutDuplicates(
  db: Queryable,
  { rows, rowNumbers }: Pick<ImportView, 'rows' | 'rowNumbers'>,
  signal?: AbortSignal,
): Promise<{ fresh: NewLead[]; duplicates: ImportView['duplicates'] }> {
  const candidates: Candidate[] = [];
  for await (const batch of inBatches(rows)) {
    signal?.throwIfAborted();
    for (const lead of batch) {
      const importKey = keyOf(lead, nameWords(lead));
      candidates.push({
        row: rowNumbers[candidates.length] ?? 0,
        lead: { ...lead, importKey },
        namelessKey: keyOf(lead),
      });
    }
  }
  const current = await currentKeys(db, rows, signal);
  const imported = await importedKeys(db, candidates, signal);

  const firstRows = new Map<string, number>();
  const fresh: NewLead[] = [];
  const duplicates: ImportView['duplicates'] = [];
  for await (const batch of inBatches(candidates)) {
    for (const { row, lead } of batch) {
      const key = lead.importKey;
      if (current.has(key) || imported.has(key) || firstRows.has(key)) {
        duplicates.push({ row, sameAsRow: firstRows.get(key) ?? null });
      } else {
        firstRows.set(key, row);
        fresh.push(lead);
      }
    }
  }
  return { fresh, duplicates };
}
