import type { Language } from '@shared/rules/language';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import type { AdminArticle } from './api';
import { cachedArticle, saveNow, saveSoon, useSaveFailure } from './autosave';
import {
  type Edit,
  editsKey,
  isInConflict,
  isStoredAs,
  storedText,
  TEXT_FIELDS,
  type TextFieldName,
  updateEdits,
  useEdits,
} from './edits';

export type VersionDraft = {
  texts: Record<TextFieldName, string>;
  set(field: TextFieldName, text: string): void;
  isUnsaved: boolean;
  failure: unknown;
  /** What was saved elsewhere, in the fields that were also edited here. */
  conflicts: { field: TextFieldName; theirs: string }[];
  keepMine(): void;
  loadTheirs(): void;
};

/** One language of an article as its writer sees it: what is stored, under what has been typed since. */
export function useVersion(article: AdminArticle, language: Language): VersionDraft {
  const client = useQueryClient();
  const key = editsKey(article.id, language);
  // The cache hears of a save before the props do, and the saved edits are gone by then.
  const version = (cachedArticle(client, article.id) ?? article).versions[language];
  const edits = useEdits(key);
  const failure = useSaveFailure(key);
  // Kept after a save, so that the space just typed at the end of a field is not tidied away.
  const [typed, setTyped] = useState<Partial<VersionDraft['texts']>>({});
  const clashes = (edit: Edit): boolean => isInConflict(edit, version);

  function textOf(field: TextFieldName): string {
    const [stored, last] = [storedText(version, field), typed[field]];
    const edit = edits.find((each) => each.field === field);
    return edit?.text ?? (last !== undefined && isStoredAs(last, stored) ? last : stored);
  }

  return {
    texts: Object.fromEntries(TEXT_FIELDS.map((field) => [field, textOf(field)])) as VersionDraft['texts'],
    set(field, text): void {
      setTyped((others) => ({ ...others, [field]: text }));
      updateEdits(key, (current) => {
        const known = current.find((edit) => edit.field === field)?.known ?? [storedText(version, field)];
        return [...current.filter((edit) => edit.field !== field), { field, text, known }];
      });
      saveSoon(client, article.id, language);
    },
    isUnsaved: edits.length > 0,
    failure: edits.length > 0 ? failure : undefined,
    conflicts: edits.filter(clashes).map(({ field }) => ({ field, theirs: storedText(version, field) })),
    keepMine(): void {
      updateEdits(key, (current) => current.map((edit) => ({ ...edit, known: [storedText(version, edit.field)] })));
      void saveNow(client, article.id);
    },
    loadTheirs(): void {
      updateEdits(key, (current) => current.filter((edit) => !clashes(edit)));
      void saveNow(client, article.id);
    },
  };
}
