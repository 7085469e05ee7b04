import { type Settings, type SettingsSection, settingsSchema } from '@shared/forms/settings';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import type { FieldValues } from 'react-hook-form';
import type * as z from 'zod';
import { asTyped, settingsQuery } from '@/lib/admin/settings';
import { useSavingMessages } from '@/lib/admin/settings-messages';
import { type SectionForm, useSectionForm } from '@/lib/admin/use-section-form';
import { cx } from '@/lib/class-names';
import { Button } from '../button';
import { ErrorState, LoadingState } from '../states';
import { ConflictNotice } from './conflict-notice';

type Props<Section extends SettingsSection> = {
  section: Section;
  /** What the section is for, and where it shows. */
  description?: string;
  /** Turns the typed values into what is saved, where the section's own schema can't: amounts in euros, for one. */
  schema?: z.ZodType;
  /** The way back, for the same fields. The others are filled in as they are. */
  toValues?(saved: Settings[Section]): FieldValues;
  /** The fields, which sit in two columns. */
  children(form: SectionForm): ReactNode;
};

function Editor<Section extends SettingsSection>(props: Props<Section> & { saved: Settings[Section] }): ReactNode {
  const { section, description, schema = settingsSchema.shape[section], toValues, saved, children } = props;
  const t = useSavingMessages();
  const values = asTyped({ ...saved, ...toValues?.(saved) }) as FieldValues;
  const { form, isEdited, isSaving, isInConflict, save, overwrite, discard } = useSectionForm(
    section,
    schema,
    saved,
    values,
  );
  const saveButton = useRef<HTMLButtonElement>(null);
  return (
    <form noValidate onSubmit={save} className="**:scroll-mb-20">
      {description && <p className="mb-6 max-w-prose text-base text-muted">{description}</p>}
      <div className="grid grid-cols-1 gap-x-6 gap-y-5 sm:grid-cols-2">{children(form)}</div>
      <div
        className={cx(
          'mt-8 flex flex-wrap items-center gap-x-3 border-t bg-bg py-3',
          isEdited && 'above-bottom-bar sticky bottom-[var(--bottom-bar,0px)]',
        )}
      >
        {isInConflict && <ConflictNotice className="mb-3 basis-full" onKeepMine={overwrite} onLoadTheirs={discard} />}
        <Button ref={saveButton} type="submit" busy={isSaving}>
          {t.save}
        </Button>
        {isEdited && (
          <Button
            variant="ghost"
            onClick={() => {
              saveButton.current?.focus();
              discard();
            }}
          >
            {t.discard}
          </Button>
        )}
        <p role="status" className="text-sm text-muted max-sm:sr-only">
          {isEdited && t.unsaved}
        </p>
      </div>
    </form>
  );
}

/** The form of one section of the settings, with its loading, checking and saving. */
export function SettingsForm<Section extends SettingsSection>(props: Props<Section>): ReactNode {
  const { data, error, refetch } = useQuery(settingsQuery);
  const saved = data?.[props.section] as Settings[Section] | undefined;
  if (saved) return <Editor key={props.section} {...props} saved={saved} />;
  return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;
}
