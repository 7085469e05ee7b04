import { localizedPath } from '@shared/rules/language';
import { lazy, type ReactNode, Suspense } from 'react';
import type { FieldValues, Path } from 'react-hook-form';
import { useLinkTags } from '@/lib/campaign';
import { checksStore } from '@/lib/checks';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { useStore } from '@/lib/store';
import type { PublicFormState } from '@/lib/use-public-form';
import { Button } from './button';
import { ErrorBoundary } from './error-boundary';
import { TextField } from './field';

type Props<Values extends FieldValues> = {
  form: PublicFormState<Values>;
  /** The form's accessible name. */
  label: string;
  submitLabel: string;
  className?: string;
  children: ReactNode;
};

const ChecksNotice = lazy(async () => ({ default: (await import('./checks-notice')).ChecksNotice }));

const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });

/** Two columns of fields (`col-span-full` makes one wide), the trap for bots, the privacy notice and the button. */
export function PublicForm<Values extends FieldValues>(props: Props<Values>): ReactNode {
  const { form, label, submitLabel, className, children } = props;
  const t = useCommonMessages();
  const language = useLanguage();
  const tags = useLinkTags();
  const { checks } = useStore(checksStore);
  const { isSubmitting } = form.formState;
  return (
    <form
      method="post"
      noValidate
      aria-label={label}
      onFocus={form.prepare}
      onSubmit={form.submit}
      className={cx('grid gap-5 sm:grid-cols-2', className)}
    >
      {children}
      {checks && form.attachedChecks && (
        <ErrorBoundary fallback={null}>
          <Suspense>
            <ChecksNotice attached={form.attachedChecks} />
          </Suspense>
        </ErrorBoundary>
      )}
      {/* Browsers don't autofill what isn't displayed, and bots fill in whatever they find. */}
      <div hidden>
        <input type="text" tabIndex={-1} autoComplete="off" {...form.register('formCheck' as Path<Values>)} />
      </div>
      <div className="col-span-full flex flex-col gap-4 pt-1 sm:flex-row sm:items-center sm:justify-between sm:gap-8">
        <p className="text-sm text-muted">
          {t.privacy.notice} {/* A new tab, so that reading it costs nothing of what was typed. */}
          <a href={localizedPath('/privacy', language) + tags} target="_blank" rel="noopener" className="link">
            {t.privacy.link}
            <span className="sr-only"> ({t.privacy.newTab})</span>
          </a>
          .
        </p>
        <Button
          type="submit"
          busy={isSubmitting}
          className="shrink-0"
          // The second click of a double click may find the form already sent and emptied.
          onClick={(event) => event.detail > 1 && event.preventDefault()}
        >
          {isSubmitting ? t.sending : submitLabel}
        </Button>
      </div>
      {form.isUnanswered && (
        <div
          ref={reveal}
          className="col-span-full flex scroll-mb-6 flex-wrap items-center gap-4 rounded-panel border border-danger p-4"
        >
          <p className="flex-1 basis-48 text-base">{t.unanswered}</p>
          <Button type="submit" variant="secondary">
            {t.retry}
          </Button>
        </div>
      )}
    </form>
  );
}

/** Who is writing: the four fields that every public form starts with. */
export function SenderFields<Values extends FieldValues>({ form }: { form: PublicFormState<Values> }): ReactNode {
  const { fields } = useCommonMessages();
  const field = (name: keyof typeof fields) => ({ label: fields[name], ...form.field(name as Path<Values>) });
  return (
    <>
      <TextField {...field('firstName')} required autoComplete="given-name" />
      <TextField {...field('lastName')} required autoComplete="family-name" />
      <TextField {...field('email')} required type="email" autoComplete="email" />
      <TextField {...field('phone')} optional type="tel" autoComplete="tel" />
    </>
  );
}
