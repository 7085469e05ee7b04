import { offerDraftForm } from '@shared/forms/offer';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { type FieldPath, type UseFormRegisterReturn, type UseFormReturn, useForm } from 'react-hook-form';
import { discardDraft, readDraft, settleDraft, useDraft, writeDraft } from '@/lib/admin/drafts';
import { useChange } from '@/lib/admin/use-change';
import { type Conflict, useConflict } from '@/lib/admin/use-conflict';
import { api } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { useTranslatedErrors } from '@/lib/use-translated-errors';
import { schemaResolver } from '@/lib/validation';
import { type AdminOffer, offerPath } from './api';
import { type DraftValues, draftValues } from './draft-values';
import { useOfferAdminMessages } from './messages';

const PAUSE_MS = 800;

export type DraftForm = {
  form: UseFormReturn<DraftValues>;
  values: DraftValues;
  field(name: FieldPath<DraftValues>): UseFormRegisterReturn & { error?: string };
  state: 'saved' | 'pending' | 'invalid' | 'failed';
  /** The draft was changed elsewhere while this page held unsaved text. */
  isInConflict: boolean;
  /** Saves now, or shows what stands in the way. */
  save(): Promise<boolean>;
  overwrite(): void;
  /** Gives up the unsaved text, for the stored draft. */
  discard(): void;
};

const isValid = (text: string): boolean => offerDraftForm.safeParse(JSON.parse(text)).success;

/** Saves at each pause, and when it is left. What could not be saved is there when the draft is opened again. */
export function useDraftForm(offer: AdminOffer): DraftForm {
  const t = useOfferAdminMessages();
  const path = offerPath(offer.id);
  const unsaved = useDraft(path);
  const [defaultValues] = useState((): DraftValues => (unsaved ? JSON.parse(unsaved) : draftValues(offer)));
  const resolver = schemaResolver<DraftValues>(offerDraftForm, useLanguage());
  // Not on blur: a message that comes or goes then moves the button that is being pressed.
  const form = useForm<DraftValues>({ defaultValues, resolver, mode: 'onChange', delayError: PAUSE_MS });
  useTranslatedErrors(form);
  const values = form.watch();
  const text = JSON.stringify(values);
  /** The form's values when they were last seen, and the version that they show when nothing is unsaved. */
  const shown = useRef({ version: offer.version, text });

  const change = useChange({
    async send(): Promise<AdminOffer> {
      // Read only now: an earlier save may have been waited for.
      const typed = readDraft(path);
      if (!typed || !isValid(typed)) return api(path);
      const body = { ...JSON.parse(typed), ...conflict.expected() };
      const saved = await api(path, { method: 'PUT', body });
      shown.current.version = saved.version;
      conflict.rebase({ version: saved.version });
      settleDraft(path, typed);
      return saved;
    },
    updates: path,
    failure: t.saving.failure,
  });
  const progress = { isEdited: Boolean(unsaved), isSaving: change.isPending };
  const conflict: Conflict<{ version: number }> = useConflict(path, { version: offer.version }, progress);
  const isBehind = offer.version > shown.current.version && !change.isPending;

  async function flush(): Promise<boolean> {
    const typed = readDraft(path);
    if (!typed) return true;
    return isValid(typed) && change.mutateAsync().then(Boolean, () => false);
  }

  function discard(): void {
    const stored = draftValues(offer);
    shown.current = { version: offer.version, text: JSON.stringify(stored) };
    discardDraft(path);
    form.reset(stored);
    change.reset();
  }

  useEffect(() => {
    if (text !== shown.current.text) writeDraft(path, text);
    shown.current.text = text;
  }, [path, text]);

  const flushLater = useEffectEvent(() => void (conflict.exists || flush()));
  useEffect(() => {
    if (!unsaved) return;
    const timer = setTimeout(() => flushLater(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [unsaved]);
  useEffect(() => () => flushLater(), []);

  // Text that comes back unsaved shows again what is wrong with it.
  useEffect(() => {
    if (readDraft(path)) void form.trigger();
  }, [path, form]);

  const catchUp = useEffectEvent(discard);
  useEffect(() => {
    if (isBehind && !unsaved) catchUp();
  }, [isBehind, unsaved]);

  const waiting = change.isError || conflict.exists ? 'failed' : 'pending';
  return {
    form,
    values,
    field: (name) => ({ ...form.register(name), error: form.getFieldState(name, form.formState).error?.message }),
    state: unsaved ? (isValid(unsaved) ? waiting : 'invalid') : 'saved',
    isInConflict: conflict.exists,
    save: async () => (await form.trigger(undefined, { shouldFocus: true })) && flush(),
    overwrite(): void {
      conflict.rebase({ version: offer.version });
      void flush();
    },
    discard,
  };
}
