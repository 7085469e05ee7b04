import { MAX_LENGTH } from '@shared/rules/limits';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { readDraft, settleDraft, useDraft, writeDraft } from '@/lib/admin/drafts';
import { useAdminMessages } from '@/lib/admin/messages';
import { useChange } from '@/lib/admin/use-change';
import { useCommonMessages } from '@/lib/messages';
import { Button } from '../button';
import { TextAreaField } from '../field';

const PAUSE_MS = 800;

type Props = {
  /** The path that reads the record. `save` answers that record. */
  path: string;
  stored: string | null;
  save(text: string): Promise<unknown>;
};

/** Saves at each pause, and when it is left. Text that could not be saved is there when it is opened again. */
export function NotesEditor({ path, stored, save }: Props): ReactNode {
  const t = useAdminMessages().notes;
  const common = useCommonMessages();
  const draft = useDraft(path);
  const [typed, setTyped] = useState(draft);
  const inFlight = useRef<string>(undefined);
  const change = useChange({
    send: (text: string) => save(text).finally(() => (inFlight.current = undefined)),
    updates: path,
    failure: t.failure,
    onSuccess: (_, text) => settleDraft(path, text),
  });

  function flush(): void {
    const text = readDraft(path);
    if (text === undefined || text === inFlight.current) return;
    inFlight.current = text;
    change.mutate(text);
  }

  const flushLater = useEffectEvent(flush);
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => flushLater(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  useEffect(() => () => flushLater(), []);

  // The server trims notes, which must not take away the space or the new line that was just typed.
  const saved = typed !== undefined && typed.trim() === (stored ?? '') ? typed : stored;
  const hasFailed = draft !== undefined && change.isError;
  return (
    <div>
      <TextAreaField
        label={t.label}
        hint={t.hint}
        maxLength={MAX_LENGTH.message}
        value={draft ?? (change.isPending ? typed : saved) ?? ''}
        onChange={({ target }) => {
          setTyped(target.value);
          writeDraft(path, target.value);
        }}
        onBlur={() => !hasFailed && flush()}
      />
      <div className="mt-1 flex min-h-9 items-center justify-between gap-3 text-sm">
        <p role="status" className={hasFailed ? 'text-danger' : 'text-muted'}>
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
