import { offerDraftForm } from '@shared/forms/offer';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { type FieldPath, type UseFormRegisterReturn, type UseFormReturn, useForm } from 'react-hook-form';
import { readDraft, settleDraft, useDraft, writeDraft } from '@/lib/admin/drafts';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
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
  const values = form.watch();
  const text = JSON.stringify(values);
  /** The version that the form's values rest on, and those values when they were last seen. */
  const base = useRef({ version: offer.version, text });

  const change = useChange({
    async send(): Promise<AdminOffer> {
      // Read only now: an earlier save may have been waited for.
      const typed = readDraft(path);
      if (!typed || !isValid(typed)) return api(path);
      const body = { ...JSON.parse(typed), version: base.current.version };
      const saved = await api<AdminOffer>(path, { method: 'PUT', body });
      base.current.version = saved.version;
      settleDraft(path, typed);
      return saved;
    },
    updates: path,
    failure: t.saving.failure,
  });
  const isBehind = offer.version > base.current.version && !change.isPending;

  async function flush(): Promise<boolean> {
    const typed = readDraft(path);
    if (!typed) return true;
    return isValid(typed) && change.mutateAsync().then(Boolean, () => false);
  }

  function discard(): void {
    const stored = draftValues(offer);
    base.current = { version: offer.version, text: JSON.stringify(stored) };
    settleDraft(path, readDraft(path) ?? '');
    form.reset(stored);
    change.reset();
  }

  useEffect(() => {
    if (text !== base.current.text) writeDraft(path, text);
    base.current.text = text;
  }, [path, text]);

  const flushLater = useEffectEvent(() => void (isBehind || flush()));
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

  const waiting = change.isError || isBehind ? 'failed' : 'pending';
  return {
    form,
    values,
    field: (name) => ({ ...form.register(name), error: form.getFieldState(name, form.formState).error?.message }),
    state: unsaved ? (isValid(unsaved) ? waiting : 'invalid') : 'saved',
    isInConflict: isBehind && Boolean(unsaved),
    save: async () => (await form.trigger(undefined, { shouldFocus: true })) && flush(),
    overwrite(): void {
      base.current.version = offer.version;
      void flush();
    },
    discard,
  };
}
