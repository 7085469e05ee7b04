import { MAX_LENGTH } from '@shared/rules/limits';
import type { RequestKind } from '@shared/rules/requests';
import { REQUESTS } from '@shared/rules/requests';
import { type ReactNode, useRef, useState } from 'react';
import { discardDraft, readDraft, settleDraft, useDraft, writeDraft } from '@/lib/admin/drafts';
import { useAdminMessages } from '@/lib/admin/messages';
import type { RequestOf } from '@/lib/admin/requests';
import { requestPath } from '@/lib/admin/requests';
import { useChange } from '@/lib/admin/use-change';
import { type Conflict, useConflict } from '@/lib/admin/use-conflict';
import { useSaveAtPause } from '@/lib/admin/use-save-at-pause';
import { api } from '@/lib/api';
import { useCommonMessages } from '@/lib/messages';
import { Button } from '../button';
import { TextAreaField } from '../field';
import { ConflictNotice } from './conflict-notice';
import { LastEdit } from './last-edit';

type Notes = Record<string, string | null>;

/** Saves at each pause, and when it is left. Text that could not be saved is there when it is opened again. */
export function NotesEditor({ kind, request }: { kind: RequestKind; request: RequestOf }): ReactNode {
  const path = requestPath(kind, request.id);
  const field = REQUESTS[kind].notesField;
  const stored: string | null = Reflect.get(request, field);
  const t = useAdminMessages().notes;
  const common = useCommonMessages();
  const draft = useDraft(path);
  const [typed, setTyped] = useState(draft);
  const inFlight = useRef<string>(undefined);
  const change = useChange({
    send(text: string): Promise<RequestOf> {
      const body = { [field]: text, expected: conflict.expected() };
      return api(`${path}/status`, { method: 'PATCH', body }).finally(() => (inFlight.current = undefined));
    },
    updates: path,
    failure: t.failure,
    onSuccess(saved, text): void {
      conflict.rebase({ [field]: Reflect.get(saved, field) });
      settleDraft(path, text);
    },
  });
  const progress = { isEdited: draft !== undefined, isSaving: change.isPending };
  const conflict: Conflict<Notes> = useConflict(path, { [field]: stored }, progress);

  function flush(): void {
    const text = readDraft(path);
    if (text === undefined || text === inFlight.current) return;
    inFlight.current = text;
    change.mutate(text);
  }

  useSaveAtPause(draft, () => void (conflict.exists || flush()));

  // The server trims notes, which must not take away the space or the new line that was just typed.
  const saved = typed !== undefined && typed.trim() === (stored ?? '') ? typed : stored;
  const hasFailed = draft !== undefined && (change.isError || conflict.exists);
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
        <p role="status" className={hasFailed ? 'text-danger' : 'shrink-0 text-muted'}>
          {hasFailed && t.unsaved}
          {change.isPending && t.saving}
          {change.isSuccess && draft === undefined && t.saved}
        </p>
        {!hasFailed && <LastEdit request={request} />}
        {hasFailed && !conflict.exists && (
          <Button variant="secondary" size="sm" onClick={flush}>
            {common.retry}
          </Button>
        )}
      </div>
      {conflict.exists && (
        <ConflictNotice
          theirs={stored}
          onKeepMine={() => {
            conflict.rebase({ [field]: stored });
            flush();
          }}
          onLoadTheirs={() => {
            discardDraft(path);
            change.reset();
          }}
        />
      )}
    </div>
  );
}
