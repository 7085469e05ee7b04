import { useEffect, useState } from 'react';
import {
  type DefaultValues,
  type FieldPath,
  type FieldValues,
  type UseFormRegisterReturn,
  type UseFormReturn,
  useForm,
} from 'react-hook-form';
import type * as z from 'zod';
import { discardDraft, readDraft, writeDraft } from '@/lib/admin/drafts';
import { useChange } from '@/lib/admin/use-change';
import { useLanguage } from '@/lib/i18n';
import { useTranslatedErrors } from '@/lib/use-translated-errors';
import { schemaResolver } from '@/lib/validation';
import { useOfferAdminMessages } from '../admin/messages';

type PresetForm<Values extends FieldValues> = {
  form: UseFormReturn<Values>;
  values: Values;
  field(name: FieldPath<Values>): UseFormRegisterReturn & { error?: string };
  submit: ReturnType<UseFormReturn<Values>['handleSubmit']>;
  bar: { isEdited: boolean; busy: boolean; onDiscard(): void };
};

/** Unsaved text outlives the screen, with the version that it was typed on, so it can't overwrite a colleague's. */
export function usePresetForm<Values extends FieldValues, Saved>(
  path: string,
  schema: z.ZodType,
  saved: Saved,
  toValues: (saved: Saved) => DefaultValues<Values>,
  send: (values: Values) => Promise<Saved>,
): PresetForm<Values> {
  const t = useOfferAdminMessages().prices;
  const [defaultValues] = useState(
    (): DefaultValues<Values> => JSON.parse(readDraft(path) || 'null') ?? toValues(saved),
  );
  const form = useForm<Values>({ defaultValues, resolver: schemaResolver<Values>(schema, useLanguage()) });
  useTranslatedErrors(form);
  const values = form.watch();
  const text = JSON.stringify(values);
  const isEdited = text !== JSON.stringify(toValues(saved));
  useEffect(() => {
    if (isEdited) writeDraft(path, text);
    else discardDraft(path);
  }, [path, text, isEdited]);
  const save = useChange({
    send,
    updates: path,
    success: () => ({ title: t.saved }),
    failure: t.failure,
    onSuccess(answer): void {
      discardDraft(path);
      form.reset(toValues(answer));
    },
  });
  return {
    form,
    values,
    field: (name) => ({ ...form.register(name), error: form.getFieldState(name, form.formState).error?.message }),
    submit: form.handleSubmit(() => save.mutate(form.getValues())),
    bar: { isEdited, busy: save.isPending, onDiscard: () => form.reset(toValues(saved)) },
  };
}
