import { MAX_OPINION_NOTE } from '@shared/rules/screening';
import { type ReactNode, useRef, useState } from 'react';
import { readDraft, settleDraft, useDraft, writeDraft } from '@/lib/admin/drafts';
import { useSaveAtPause } from '@/lib/admin/use-save-at-pause';
import { useCommonMessages } from '@/lib/messages';
import { Button } from '@/ui/button';
import { TextAreaField } from '@/ui/field';
import { useScreeningMessages } from './messages';
import { opinionsPath, useOpinionChange } from './use-opinion';

/** Saves at each pause, and when the next candidate is opened. Text that could not be saved is there on coming back. */
export function OpinionNote({ applicationId, stored }: { applicationId: string; stored: string }): ReactNode {
  const t = useScreeningMessages().opinions;
  const common = useCommonMessages();
  const key = opinionsPath(applicationId);
  const draft = useDraft(key);
  const [typed, setTyped] = useState(draft);
  const inFlight = useRef<string>(undefined);
  const change = useOpinionChange(applicationId, ({ note }) => settleDraft(key, note ?? ''));

  function flush(): void {
    const note = readDraft(key);
    if (note === undefined || note === inFlight.current) return;
    inFlight.current = note;
    change.mutate({ note }, { onSettled: () => (inFlight.current = undefined) });
  }

  useSaveAtPause(draft, flush);

  // The server trims the note, which must not take away the space that was just typed.
  const saved = change.isPending || typed?.trim() === stored ? typed : stored;
  const hasFailed = draft !== undefined && change.isError;
  return (
    <div>
      <TextAreaField
        label={t.note}
        hideLabel
        placeholder={t.note}
        rows={2}
        maxLength={MAX_OPINION_NOTE}
        value={draft ?? saved ?? ''}
        onChange={({ target }) => {
          setTyped(target.value);
          writeDraft(key, target.value);
        }}
        onBlur={() => !hasFailed && flush()}
      />
      <div className="mt-1 flex flex-wrap items-center justify-between gap-x-3 text-xs text-muted">
        <p>{t.hint}</p>
        <p role="status" className={hasFailed ? 'text-danger' : undefined}>
          {hasFailed && t.unsaved}
          {change.isPending && t.saving}
          {change.isSuccess && draft === undefined && t.saved}
        </p>
        {hasFailed && (
          <Button variant="secondary" size="sm" onClick={flush}>
            {common.retry}
          </Button>
        )}
      </div>
    </div>
  );
}
