import type { Language } from '@shared/rules/language';
import { tidyLine, tidyParagraphs } from '@shared/rules/typed-text';
import { discardDraft, readDraft, useDraft, writeDraft } from '@/lib/admin/drafts';
import type { AdminVersion } from './api';

export const TEXT_FIELDS = [
  'title',
  'summary',
  'body',
  'sector',
  'size',
  'result',
  'formHeading',
  'formButton',
] as const;
export type TextFieldName = (typeof TEXT_FIELDS)[number];

/** A field that the server doesn't have yet. `known` holds the stored values that this tab has seen or sent. */
export type Edit = { field: TextFieldName; text: string; known: string[] };

export const editsKey = (id: string, language: Language): string => `article ${id} ${language}`;

export const readEdits = (key: string): Edit[] => JSON.parse(readDraft(key) ?? '[]');
export const useEdits = (key: string): Edit[] => JSON.parse(useDraft(key) ?? '[]');

export function updateEdits(key: string, change: (edits: Edit[]) => Edit[]): void {
  const edits = change(readEdits(key));
  if (edits.length > 0) writeDraft(key, JSON.stringify(edits));
  else discardDraft(key);
}

export const storedText = (version: AdminVersion | null, field: TextFieldName): string => version?.[field] ?? '';

/** The server tidies what it stores, so a text may come back without its last space. */
export function isStoredAs(text: string, stored: string): boolean {
  return text === stored || tidyLine(text) === stored || tidyParagraphs(text) === stored;
}

/** Someone else has changed the same field. Changes to other fields are no obstacle, and both are kept. */
export function isInConflict({ field, text, known }: Edit, version: AdminVersion | null): boolean {
  return ![text, ...known].some((each) => isStoredAs(each, storedText(version, field)));
}
