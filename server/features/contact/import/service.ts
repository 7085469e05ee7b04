import type { Language } from '@shared/rules/language';
import type { ImportOptions, ImportView } from '@shared/schema';
import { sql } from 'drizzle-orm';
import { peopleFor } from '../../../intake/people';
import { inBatches } from '../../../platform/batches';
import type { Upload } from '../../../platform/caller';
import type { Context } from '../../../platform/context';
import { advisoryLock, type Tx, transaction } from '../../../platform/database';
import { AppError } from '../../../platform/errors';
import { emit } from '../../../platform/events';
import { type NewLead, sortOutDuplicates } from './duplicates';
import { readInWorker } from './read-in-worker';
import type { Leads } from './read-leads';

/** Straight into the tables: an import sends no mail and counts no conversion. A known person keeps their name. */
async function store(tx: Tx, ctx: Context, leads: NewLead[], now: Date): Promise<void> {
  const date = ({ createdAt }: NewLead): number => Number(createdAt ?? now);
  const ids = await peopleFor(
    tx,
    leads.toSorted((a, b) => date(a) - date(b)),
    now,
  );
  const rows = leads.map((lead) => ({ ...lead, personId: ids.get(lead.email) }));
  await tx.execute(sql`
    insert into contact_requests (person_id, first_name, last_name, email, phone, company, service, message, status,
      notes, language, import_key, imported_at, created_at, updated_at)
    select "personId", "firstName", "lastName", email, phone, company, service, message, status,
      notes, language, "importKey", ${now}::timestamptz, coalesce("createdAt", ${now}::timestamptz), ${now}::timestamptz
    from json_to_recordset(${JSON.stringify(rows)}) as lead(
      "personId" uuid, "firstName" text, "lastName" text, email text, phone text, company text, service text,
      message text, "createdAt" timestamptz, status text, notes text, language text, "importKey" text)`);
  await emit(tx, ctx, 'people.imported', { ids: [...ids.values()], at: now });
}

function refuseProblems({ problems }: Leads, skipsRows: boolean): void {
  const [first] = problems;
  if (!first || (skipsRows && first.row !== null)) return;
  const [it, en] = first.row === null ? ['', ''] : [`Riga ${first.row}. `, `Row ${first.row}. `];
  const text = {
    it: `Nulla è stato importato. ${it}${first.message}`,
    en: `Nothing was imported. ${en}${first.message}`,
  };
  throw new AppError('invalid', text, { field: 'file' });
}

/** Everything counted, and with a `limit` only the first of each kind of row listed. */
function toView(leads: Leads, duplicates: ImportView['duplicates'], imported: number, limit?: number): ImportView {
  const counts = {
    fresh: leads.rows.length - duplicates.length,
    duplicates: duplicates.length,
    problems: leads.problems.filter(({ row }, index, all) => row !== null && row !== all[index - 1]?.row).length,
    nameQuestions: leads.nameQuestions.length,
  };
  if (!limit) return { ...leads, duplicates, counts, imported };

  const first = (rows: number[]): number[] => [...new Set(rows)].slice(0, limit);
  const repeated = new Set(duplicates.map(({ row }) => row));
  const asked = new Set(leads.nameQuestions.map(({ row }) => row));
  const listed = new Set([
    ...first(leads.rowNumbers.filter((row) => !repeated.has(row))),
    ...first([...repeated]),
    ...first([...asked]),
    ...first(leads.problems.map(({ row }) => row ?? 0).filter((row) => !asked.has(row))),
  ]);
  const isListed = ({ row }: { row: number | null }): boolean => listed.has(row ?? 0);
  return {
    ...leads,
    rows: leads.rows.filter((_, index) => listed.has(leads.rowNumbers[index] ?? 0)),
    rowNumbers: leads.rowNumbers.filter((row) => listed.has(row)),
    problems: leads.problems.filter(isListed),
    nameQuestions: leads.nameQuestions.filter(isListed),
    duplicates: duplicates.filter(isListed),
    counts,
    imported,
  };
}

type Request = {
  file: Upload;
  options: ImportOptions;
  dryRun: boolean;
  limit?: number;
  language: Language;
  /** Stops a preview that nobody waits for. An import that was confirmed runs to its end. */
  signal: AbortSignal;
};

/** Reads the file and, unless this is a dry run, stores its new contacts in one transaction. */
export async function importLeads(
  ctx: Context,
  { file, options, dryRun, limit, language, signal }: Request,
): Promise<ImportView> {
  const { db, clock } = ctx;
  const now = clock.now();
  const leads = await readInWorker({ content: file.content, options, language, now }, dryRun ? signal : undefined);
  if (dryRun) return toView(leads, (await sortOutDuplicates(db, leads, signal)).duplicates, 0, limit);

  refuseProblems(leads, options.skipProblems);
  return transaction(db, async (tx) => {
    await advisoryLock(tx, 'import');
    const { fresh, duplicates } = await sortOutDuplicates(tx, leads);
    for await (const batch of inBatches(fresh)) await store(tx, ctx, batch, now);
    return toView(leads, duplicates, fresh.length, limit);
  });
}
