import { issueMessages } from '@shared/forms/issues';
import { type LibraryPicture, type PictureDescription, pictureDescriptionForm } from '@shared/forms/pictures';
import { MAX_ALT_LENGTH } from '@shared/rules/pictures';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { usePictureMessages } from '@/lib/admin/picture-messages';
import { useChange } from '@/lib/admin/use-change';
import { useConflict } from '@/lib/admin/use-conflict';
import { api } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { Button } from '../button';
import { TextField } from '../field';
import { Checkbox } from '../toggle';
import { ConflictNotice } from './conflict-notice';

type Props = {
  picture: LibraryPicture;
  submitLabel: string;
  onSaved(picture: LibraryPicture): void;
  /** Buttons after the one that saves. */
  children?: ReactNode;
};

/** Asks for a picture's alternative text. */
export function PictureDescriptionForm({ picture, submitLabel, onSaved, children }: Props): ReactNode {
  const t = usePictureMessages().describe;
  const language = useLanguage();
  const path = `/api/admin/pictures/${picture.id}` as const;
  const stored = { altIt: picture.altIt, altEn: picture.altEn, isDecorative: picture.isDecorative };
  const [edited, setEdited] = useState<PictureDescription | null>(null);
  const [problem, setProblem] = useState<{ field: unknown; message: string }>();
  const values = edited ?? stored;

  const save = useChange({
    send: (expected: PictureDescription) => api(path, { method: 'PUT', body: { ...values, expected } }),
    updates: path,
    failure: t.failure,
    onSuccess(saved): void {
      setEdited(null);
      onSaved(saved);
    },
  });
  const conflict = useConflict(path, stored, { isEdited: edited !== null, isSaving: save.isPending });

  function edit(change: Partial<PictureDescription>): void {
    setEdited({ ...values, ...change });
    setProblem(undefined);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // React would pass it on, through the dialog's portal, to a form that holds the picture's field.
    event.stopPropagation();
    const [issue] = pictureDescriptionForm.safeParse(values, { error: issueMessages(language) }).error?.issues ?? [];
    if (issue) setProblem({ field: issue.path[0], message: issue.message });
    else if (!save.isPending) save.mutate(conflict.expected());
  }

  const alt = (field: 'altIt' | 'altEn') => ({
    label: t[field],
    value: values[field],
    maxLength: MAX_ALT_LENGTH,
    autoComplete: 'off',
    error: problem?.field === field ? problem.message : undefined,
    onChange: ({ target }: { target: HTMLInputElement }) => edit({ [field]: target.value }),
  });

  return (
    <form noValidate className="grid grid-cols-1 content-start gap-4" onSubmit={submit}>
      <p className="text-sm text-muted">{t.why}</p>
      {!values.isDecorative && (
        <>
          <TextField {...alt('altIt')} lang="it" placeholder={t.example} />
          <TextField {...alt('altEn')} lang="en" optional hint={t.englishHint} />
        </>
      )}
      <Checkbox
        label={t.isDecorative}
        checked={values.isDecorative}
        onChange={({ target }) => edit({ isDecorative: target.checked })}
      />
      {conflict.exists && (
        <ConflictNotice
          theirs={[stored.altIt, stored.altEn].filter(Boolean).join('\n')}
          onLoadTheirs={() => setEdited(null)}
          onKeepMine={() => {
            conflict.rebase(stored);
            save.mutate(stored);
          }}
        />
      )}
      <div className="flex flex-wrap gap-3 max-sm:*:grow">
        <Button type="submit" busy={save.isPending}>
          {submitLabel}
        </Button>
        {children}
      </div>
    </form>
  );
}
