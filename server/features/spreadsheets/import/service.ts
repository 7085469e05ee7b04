import type { Language } from '@shared/rules/language';
import type { ImportOptions, ImportView } from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { Upload } from '../../../platform/caller';
import type { Context } from '../../../platform/context';
import { type Tx, takeTurn } from '../../../platform/database';
import { AppError, fieldError } from '../../../platform/errors';
import { runInWorker, WorkerOverrun } from '../../../platform/worker';
import { type NewLead, sortOutDuplicates } from './duplicates';
import type { LeadFile, Leads } from './read-leads';
import type { LeadsOrRefusal } from './read-leads.worker';

const READING_TIMEOUT_MS = 60_000;

async function readApart(file: LeadFile): Promise<Leads> {
  const source = 'server/features/spreadsheets/import/read-leads.worker.ts';
  const outcome = await runInWorker<LeadFile, LeadsOrRefusal>(source, file, READING_TIMEOUT_MS).catch(
    (error: unknown) => {
      if (!(error instanceof WorkerOverrun)) throw error;
      throw fieldError('too_large', 'file', {
        it: 'ha troppe celle per essere letto: copia i contatti in un foglio nuovo, o salvalo come CSV',
        en: 'it has too many cells to be read: copy the contacts to a new sheet, or save it as CSV',
      });
    },
  );
  if ('leads' in outcome) return outcome.leads;
  throw new AppError(outcome.refusal.code, outcome.refusal.text, outcome.refusal.details);
}

/** Straight into the tables: an import sends no mail and counts no conversion. A known person keeps their name. */
async function store(tx: Tx, leads: NewLead[], now: Date): Promise<void> {
  await tx.execute(sql`
    with lead as (
      select * from json_to_recordset(${JSON.stringify(leads)}) as lead(
        "firstName" text, "lastName" text, email text, phone text, company text, service text, message text,
        "createdAt" timestamptz, status text, notes text, language text, "importKey" text)
    ), person as (
      insert into people (email, first_name, last_name, last_activity_at, created_at, updated_at)
      select distinct on (email) email, "firstName", "lastName", ${now}::timestamptz, ${now}::timestamptz, ${now}::timestamptz
      from lead order by email, "createdAt"
      on conflict (email) do update set last_activity_at = excluded.last_activity_at
      returning id, email
    )
    insert into contact_requests (person_id, first_name, last_name, email, phone, company, service, message, status,
      notes, language, import_key, imported_at, created_at, updated_at)
    select person.id, "firstName", "lastName", email, phone, company, service, message, status,
      notes, language, "importKey", ${now}::timestamptz, coalesce("createdAt", ${now}::timestamptz), ${now}::timestamptz
    from lead join person using (email)`);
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

type Request = { file: Upload; options: ImportOptions; dryRun: boolean; language: Language };

/** Reads the file and, unless this is a dry run, stores its new contacts in one transaction. */
export async function importLeads(
  { db, clock }: Context,
  { file, options, dryRun, language }: Request,
): Promise<ImportView> {
  const now = clock.now();
  const leads = await readApart({ content: file.content, options, language, now });
  if (dryRun) return { ...leads, duplicates: (await sortOutDuplicates(db, leads)).duplicates, imported: 0 };

  refuseProblems(leads, options.skipProblems);
  return db.transaction(async (tx) => {
    await takeTurn(tx, 'import');
    const { fresh, duplicates } = await sortOutDuplicates(tx, leads);
    await store(tx, fresh, now);
    return { ...leads, duplicates, imported: fresh.length };
  });
}
