import { useEffect, useEffectEvent } from 'react';
import type { FieldValues, Path, UseFormReturn } from 'react-hook-form';
import { useLanguage } from './i18n';

/** A message is worded when its field is checked, so a switch of language checks the wrong fields again. */
export function useTranslatedErrors<Values extends FieldValues>(form: UseFormReturn<Values>): void {
  const language = useLanguage();
  const wrong = Object.keys(form.formState.errors) as Path<Values>[];
  const recheck = useEffectEvent(() => wrong.length > 0 && form.trigger(wrong));
  // biome-ignore lint/correctness/useExhaustiveDependencies: the language is the occasion, and the resolver reads it
  useEffect(() => void recheck(), [language]);
}
