import { MAX_IMPORT_BYTES } from '@shared/rules/imports';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { errorSentence } from '@/lib/api';
import { useCommonMessages } from '@/lib/messages';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { Icon } from '@/ui/icon';
import { LoadingState } from '@/ui/states';
import { Checkbox } from '@/ui/toggle';
import { type ImportChoices, type Preview, sendLeads } from './api';
import { ImportChoiceFields } from './import-choices';
import { ImportFindings } from './import-findings';
import { useSpreadsheetMessages } from './messages';

type Draft = { file: File; choices: ImportChoices };

function ImportDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useSpreadsheetMessages();
  const common = useCommonMessages();
  const [draft, setDraft] = useState<Draft>();
  const [preview, setPreview] = useState<Preview>();
  const [skipsProblems, setSkipsProblems] = useState(false);
  const read = useMutation({ mutationFn: ({ file, choices }: Draft) => sendLeads(file, choices, { dryRun: true }) });
  const store = useChange({
    send: ({ file, choices }: Draft) =>
      sendLeads(file, { ...choices, skipProblems: String(skipsProblems) }, { dryRun: false }),
    success: ({ imported }) => ({ title: t.done, description: t.fresh(imported) }),
    failure: t.failed,
    onSuccess: onClose,
  });

  function show(next: Draft | undefined): void {
    setDraft(next);
    read.reset();
    if (next?.file !== draft?.file) setPreview(undefined);
    if (next && next.file.size <= MAX_IMPORT_BYTES) read.mutate(next, { onSuccess: setPreview });
  }

  const count = preview ? preview.rows.length - preview.duplicates.length : 0;
  const hasProblems = Boolean(preview?.problems.length);
  const isTooLarge = (draft?.file.size ?? 0) > MAX_IMPORT_BYTES;
  const footer = (
    <>
      {hasProblems && count > 0 && (
        <Checkbox
          className="mr-auto"
          label={t.skipProblems}
          checked={skipsProblems}
          onChange={({ target }) => setSkipsProblems(target.checked)}
        />
      )}
      <Button variant="secondary" onClick={onClose}>
        {common.cancel}
      </Button>
      <Button
        disabled={count === 0 || read.isError || (hasProblems && !skipsProblems)}
        busy={read.isPending || store.isPending}
        onClick={() => draft && store.mutate(draft)}
      >
        {count > 0 ? t.confirm(count) : t.import}
      </Button>
    </>
  );

  return (
    <Dialog open onOpenChange={onClose} variant="wide" title={t.title} description={t.description} footer={footer}>
      <div className="grid grid-cols-1 gap-6" aria-busy={read.isPending}>
        <TextField
          type="file"
          className="[&_input]:p-1.5 [&_input]:file:mr-3 [&_input]:file:rounded-control [&_input]:file:bg-raised [&_input]:file:px-3 [&_input]:file:py-1 [&_input]:file:font-medium"
          accept=".csv,.xlsx,.txt,.tsv"
          label={t.file}
          hint={t.fileHint}
          error={isTooLarge ? t.tooLarge : read.error ? errorSentence(read.error, t.unreadable) : undefined}
          onChange={({ target }) => show(target.files?.[0] && { file: target.files[0], choices: {} })}
        />
        {read.isPending && !preview && <LoadingState label={t.reading} />}
        {draft && preview && (
          <>
            <ImportChoiceFields
              preview={preview}
              choices={draft.choices}
              onChange={(changes) => show({ ...draft, choices: { ...draft.choices, ...changes } })}
            />
            <ImportFindings preview={preview} />
          </>
        )}
      </div>
    </Dialog>
  );
}

export function ImportButton(): ReactNode {
  const t = useSpreadsheetMessages();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="sm" className="min-h-11!" onClick={() => setOpen(true)}>
        <Icon name="upload" />
        {t.import}
      </Button>
      {isOpen && <ImportDialog onClose={() => setOpen(false)} />}
    </>
  );
}
