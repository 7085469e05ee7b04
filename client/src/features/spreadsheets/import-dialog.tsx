import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '@shared/rules/imports';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { errorSentence } from '@/lib/api';
import { useDraftState } from '@/lib/form-drafts';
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
import { ImportNames } from './import-names';
import { useSpreadsheetMessages } from './messages';

const PAGE_ROWS = 200;

type Draft = { file: File; choices: ImportChoices; limit: number };

type Props = { draft: Draft | undefined; setDraft(draft: Draft | undefined): void; onClose(): void };

/** Back and Escape keep the file and the choices made about it. Cancelling drops them. */
function ImportDialog({ draft, setDraft, onClose }: Props): ReactNode {
  const t = useSpreadsheetMessages();
  const common = useCommonMessages();
  const [preview, setPreview] = useState<Preview>();
  const [skipsProblems, setSkipsProblems] = useState(false);
  const reading = useRef<AbortController>(undefined);
  const read = useMutation({
    mutationFn: ({ file, choices, limit, signal }: Draft & { signal: AbortSignal }) =>
      sendLeads(file, choices, { dryRun: true, limit, signal }),
  });
  const resume = useEffectEvent(() => show(draft));
  useEffect(() => {
    resume();
    // The server stops reading a file once its request is dropped.
    return () => reading.current?.abort();
  }, []);
  const store = useChange({
    send: ({ file, choices }: Draft) =>
      sendLeads(file, { ...choices, skipProblems: String(skipsProblems) }, { dryRun: false, limit: 1 }),
    success: ({ counts }) => ({ title: t.done, description: t.outcome(counts) }),
    failure: t.failed,
    onSuccess: finish,
  });

  function finish(): void {
    setDraft(undefined);
    onClose();
  }

  function showKeptFile(input: HTMLInputElement | null): void {
    if (!input || !draft || input.files?.length) return;
    const kept = new DataTransfer();
    kept.items.add(draft.file);
    input.files = kept.files;
  }

  function show(next: Draft | undefined): void {
    setDraft(next);
    read.reset();
    reading.current?.abort();
    reading.current = new AbortController();
    if (next?.file !== draft?.file) {
      setPreview(undefined);
      setSkipsProblems(false);
    }
    if (next && next.file.size <= MAX_IMPORT_BYTES)
      read.mutate({ ...next, signal: reading.current.signal }, { onSuccess: setPreview });
  }

  function choose(changes: ImportChoices): void {
    if (draft) show({ ...draft, choices: { ...draft.choices, ...changes } });
  }

  function loadRows(count: number): void {
    if (draft && count > draft.limit) show({ ...draft, limit: Math.min(count + PAGE_ROWS, MAX_IMPORT_ROWS) });
  }

  const count = preview?.counts.fresh ?? 0;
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
      <Button variant="secondary" onClick={finish}>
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
          ref={showKeptFile}
          type="file"
          className="[&_input]:p-1.5 [&_input]:file:mr-3 [&_input]:file:rounded-control [&_input]:file:bg-raised [&_input]:file:px-3 [&_input]:file:py-1 [&_input]:file:font-medium"
          accept=".csv,.xlsx,.txt,.tsv"
          label={t.file}
          hint={t.fileHint}
          error={isTooLarge ? t.tooLarge : read.error ? errorSentence(read.error, t.unreadable) : undefined}
          onChange={({ target }) => show(target.files?.[0] && { file: target.files[0], choices: {}, limit: PAGE_ROWS })}
        />
        {read.isPending && !preview && <LoadingState label={t.reading} />}
        {draft && preview && (
          <>
            {preview.problems[0]?.row !== null && (
              <p role="status" className="border-y py-3 font-semibold">
                {t.summary(preview.counts)}
              </p>
            )}
            <ImportChoiceFields preview={preview} choices={draft.choices} onChange={choose} />
            <ImportNames
              key={[draft.choices.sheet, draft.choices.encoding].join()}
              preview={preview}
              onShow={loadRows}
              onConfirm={(names) =>
                choose({ names: JSON.stringify({ ...JSON.parse(draft.choices.names ?? '{}'), ...names }) })
              }
            />
            <ImportFindings preview={preview} onShow={loadRows} />
          </>
        )}
      </div>
    </Dialog>
  );
}

export function ImportButton(): ReactNode {
  const t = useSpreadsheetMessages();
  const [isOpen, setOpen] = useState(false);
  const [draft, setDraft] = useDraftState<Draft | undefined>('/api/admin/contacts/import', undefined);
  return (
    <>
      <Button variant="secondary" size="sm" className="min-h-11!" onClick={() => setOpen(true)}>
        <Icon name="upload" />
        {t.import}
      </Button>
      {isOpen && <ImportDialog draft={draft} setDraft={setDraft} onClose={() => setOpen(false)} />}
    </>
  );
}
