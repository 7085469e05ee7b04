import type { Json } from '@shared/forms/api';
import type { ImportView } from '@shared/schema';
import { api } from '@/lib/api';

export type Preview = Json<ImportView>;

/** The owner's choices, as the text fields that travel beside the file. */
export type ImportChoices = Partial<
  Record<'mapping' | 'sheet' | 'encoding' | 'names' | 'dateOrder' | 'status' | 'skipProblems', string>
>;

type Call = { dryRun: boolean; limit: number; signal?: AbortSignal };

export function sendLeads(file: File, choices: ImportChoices, { dryRun, limit, signal }: Call): Promise<Preview> {
  const body = new FormData();
  for (const [name, value] of Object.entries(choices)) if (value) body.set(name, value);
  body.set('file', file);
  return api(`/api/admin/contacts/import?dryRun=${dryRun}&limit=${limit}`, { body, signal });
}
