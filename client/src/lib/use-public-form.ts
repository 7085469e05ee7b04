import type { Created } from '@shared/forms/api';
import type { SentChecks } from '@shared/rules/checks';
import { type FormEvent, type RefObject, useRef, useState } from 'react';
import {
  type DefaultValues,
  type FieldError,
  type FieldErrors,
  type FieldValues,
  get,
  type Path,
  type UseFormRegisterReturn,
  type UseFormReturn,
  useForm,
} from 'react-hook-form';
import type * as z from 'zod';
import { ApiError, api, isUnanswered, newIdempotencyKey } from './api';
import type { PathAnswering } from './contract';
import { formDrafts, useFormDraft } from './form-drafts';
import { useLanguage } from './i18n';
import { useCommonMessages } from './messages';
import { prepareToasts, type Toast, toast } from './toast';
import { useTranslatedErrors } from './use-translated-errors';

type Options<Values extends FieldValues> = {
  path: PathAnswering<'POST', Created>;
  /** Imports the schema, which is then fetched only for those who start on the form. */
  schema(): Promise<z.ZodType>;
  /** Leave text fields out: they then keep whatever was typed before the page's scripts arrived. */
  defaultValues?: DefaultValues<Values>;
  /** Turns the values into the body, if they are not the body already. May return a FormData. */
  toBody?(values: Values): unknown;
  /** A value that has no field of its own, and so must not come back unseen with the draft. */
  notRestored?: Path<Values>;
  /** For a form that shares its path with others, and must not share their draft. */
  draftKey?: string;
  successToast: Toast | ((created: Created) => Toast);
  failureToast(error: unknown): Toast;
  /** "Dati non validi" and the first message, unless given. */
  invalidToast?(firstMessage: string, errors: FieldErrors<Values>): Toast;
  onSuccess?(created: Created, sent: Values): void;
  onFailure?(error: unknown): void;
};

export type PublicFormState<Values extends FieldValues> = UseFormReturn<Values> & {
  /** Props that tie a field to the form: `<TextField {...form.field('email')} />`. */
  field(name: Path<Values>): UseFormRegisterReturn & { error: string | undefined };
  /** The last send was given up for want of an answer. */
  isUnanswered: boolean;
  /** The self-checks to send, which their notice sets. Absent on a form that takes none. */
  attachedChecks?: RefObject<SentChecks | null>;
  prepare(): void;
  submit(event: FormEvent<HTMLFormElement>): void;
};

const PATHS_WITH_CHECKS = ['/api/contact', '/api/soc-quotes', '/api/appointments'];

const refusesChecks = (error: unknown): boolean =>
  error instanceof ApiError && Object.keys(error.fields).some((name) => name.startsWith('checks'));

const fingerprint = (values: object): string =>
  JSON.stringify(Object.entries(values).sort(), (_, value) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );

const messageAt = (errors: FieldErrors, name: string): string | undefined =>
  (get(errors, name) as FieldError | undefined)?.message;

/** Focuses the first of these fields as they stand on screen, which is not the order that they register in. */
function focusFirst(form: HTMLFormElement, isWrong: (name: string) => unknown): string | undefined {
  const control = [...form.querySelectorAll<HTMLInputElement>('[name]')].find(({ name }) => isWrong(name));
  control?.focus();
  return control?.name;
}

/** What every public form does: validate, send once however often it is clicked, report, and keep the text on failure. */
export function usePublicForm<Values extends FieldValues>(options: Options<Values>): PublicFormState<Values> {
  const language = useLanguage();
  const t = useCommonMessages();
  const [failure, setFailure] = useState<unknown>();
  const isBusy = useRef(false);
  const attachedChecks = useRef<SentChecks>(null);

  // If these can't be fetched the form is sent unchecked, and the server's check answers instead.
  const loadValidation = () => Promise.all([import('./validation'), options.schema()]).catch(() => null);

  const form = useForm<Values>({
    defaultValues: options.defaultValues,
    shouldFocusError: false,
    async resolver(values, context, settings) {
      const loaded = await loadValidation();
      if (!loaded) return { values, errors: {} };
      const [{ schemaResolver }, schema] = loaded;
      return schemaResolver<Values>(schema, language)(values, context, settings);
    },
  });
  const { errors } = form.formState;
  const draftKey = options.draftKey ?? options.path;
  useFormDraft(draftKey, form, options.notRestored);
  useTranslatedErrors(form);

  async function send(typed: Values, checks: SentChecks | null): Promise<void> {
    const values = { ...typed, language, ...(checks && { checks }) };
    const print = fingerprint(values);
    // Kept with the draft: a send that got no answer may have arrived, and must not count twice after a reload.
    const attemptKey = `${draftKey}#attempt`;
    const last = formDrafts.get(attemptKey);
    const idempotencyKey: string = last?.print === print ? last.idempotencyKey : newIdempotencyKey();
    formDrafts.set(attemptKey, { print, idempotencyKey });
    setFailure(undefined);
    const body = options.toBody?.(values) ?? values;
    // The form's own schema has checked the body.
    const created: Created = await api(options.path, { method: 'POST', body: body as never, idempotencyKey });
    formDrafts.delete(attemptKey);
    formDrafts.delete(draftKey);
    toast(typeof options.successToast === 'function' ? options.successToast(created) : options.successToast);
    // After the library has finished with this submission, or it would count the empty form as a submitted one.
    setTimeout(() => {
      form.reset();
      options.onSuccess?.(created, typed);
    });
  }

  function reportFailure(error: unknown, element: HTMLFormElement): void {
    const fields = error instanceof ApiError ? error.fields : {};
    for (const [name, message] of Object.entries(fields)) form.setError(name as Path<Values>, { message });
    setFailure(error);
    focusFirst(element, (name) => fields[name]);
    toast({ variant: 'destructive', ...options.failureToast(error) });
    options.onFailure?.(error);
  }

  function reportInvalid(invalid: FieldErrors<Values>, element: HTMLFormElement): void {
    const first = focusFirst(element, (name) => messageAt(invalid, name)) ?? Object.keys(invalid)[0] ?? '';
    const message = messageAt(invalid, first) ?? '';
    const content = options.invalidToast?.(message, invalid) ?? { title: t.invalid, description: message };
    toast({ variant: 'destructive', ...content });
  }

  return {
    ...form,
    field: (name) => ({ ...form.register(name), error: messageAt(errors, name) }),
    isUnanswered: isUnanswered(failure),
    attachedChecks: PATHS_WITH_CHECKS.includes(options.path) ? attachedChecks : undefined,
    prepare(): void {
      prepareToasts();
      void loadValidation();
    },
    async submit(event): Promise<void> {
      event.preventDefault();
      // React carries a submit through portals, to the form behind a dialog.
      event.stopPropagation();
      if (isBusy.current) return;
      isBusy.current = true;
      const element = event.currentTarget;
      await form.handleSubmit(
        (values) =>
          send(values, attachedChecks.current)
            // The visitor can't mend a check that an older page left behind, so the request goes without it.
            .catch((error) => (refusesChecks(error) ? send(values, null) : Promise.reject(error)))
            .catch((error) => reportFailure(error, element)),
        (invalid) => reportInvalid(invalid, element),
      )();
      isBusy.current = false;
    },
  };
}
