import type { Settings, SettingsSection } from '@shared/forms/settings';
import { useQueryClient } from '@tanstack/react-query';
import { type FormEvent, useEffect } from 'react';
import { type FieldValues, useForm } from 'react-hook-form';
import type * as z from 'zod';
import { api } from '../api';
import { useLanguage } from '../i18n';
import { useTranslatedErrors } from '../use-translated-errors';
import { schemaResolver } from '../validation';
import { discardDraft, readDraft, settleDraft, useDraft, writeDraft } from './drafts';
import { type FormWithFields, withFields } from './form-fields';
import { showSaved } from './settings';
import { useSavingMessages } from './settings-messages';
import { useChange } from './use-change';
import { type Conflict, useConflict } from './use-conflict';

export type SectionForm = FormWithFields;

type Editor = {
  form: SectionForm;
  isEdited: boolean;
  isSaving: boolean;
  isInConflict: boolean;
  save(event?: FormEvent): void;
  /** Saves over what was changed elsewhere. */
  overwrite(): void;
  discard(): void;
};

/** Edits one section of the settings. What is typed is a draft until saved, so it survives a visit to another screen. */
export function useSectionForm(
  section: SettingsSection,
  schema: z.ZodType,
  stored: object,
  savedValues: FieldValues,
): Editor {
  const t = useSavingMessages();
  const client = useQueryClient();
  const key = `settings/${section}`;
  const saved = JSON.stringify(savedValues);
  const form = useForm({
    resolver: schemaResolver<FieldValues>(schema, useLanguage()),
    defaultValues: JSON.parse(readDraft(key) ?? saved) as FieldValues,
  });
  // A field that the form leaves out, such as the logo's image, may change without a conflict.
  const editable = (values: object): object =>
    Object.fromEntries(Object.entries(values).filter(([name]) => savedValues[name] !== undefined));
  useTranslatedErrors(form);
  const { reset, getValues, subscribe } = form;
  const isEdited = useDraft(key) !== undefined;

  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: () => {
          const typed = JSON.stringify(getValues());
          writeDraft(key, typed);
          if (typed === saved) settleDraft(key, typed);
        },
      }),
    [subscribe, getValues, key, saved],
  );

  // An untouched form shows what is saved, however that came to change.
  useEffect(() => {
    if (!isEdited && JSON.stringify(getValues()) !== saved) reset(JSON.parse(saved));
  }, [isEdited, saved, getValues, reset]);

  const change = useChange({
    send(values: FieldValues): Promise<Settings[SettingsSection]> {
      const body = { ...(schema.parse(values) as object), expected: conflict.expected() };
      return api(`/api/admin/settings/${section}`, { method: 'PUT', body });
    },
    success: () => t.saved,
    failure: t.failure,
    onSuccess(answer, values): void {
      showSaved(client, section, answer);
      conflict.rebase(editable(answer));
      settleDraft(key, JSON.stringify(values));
    },
  });
  const conflict: Conflict<object> = useConflict(key, editable(stored), { isEdited, isSaving: change.isPending });
  const save = form.handleSubmit(() => change.mutate(structuredClone(getValues())));

  return {
    form: withFields(form),
    isEdited,
    isSaving: change.isPending,
    isInConflict: conflict.exists,
    save,
    overwrite(): void {
      conflict.rebase(editable(stored));
      void save();
    },
    discard: () => discardDraft(key),
  };
}
