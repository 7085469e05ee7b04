import type { ReactNode } from 'react';
import { useSavingMessages } from '@/lib/admin/settings-messages';
import { Button } from '@/ui/button';

type Props = { isEdited: boolean; busy: boolean; onDiscard(): void };

export function SaveBar({ isEdited, busy, onDiscard }: Props): ReactNode {
  const t = useSavingMessages();
  return (
    <div className="col-span-full flex flex-wrap items-center gap-x-3 border-t py-3">
      <Button type="submit" busy={busy}>
        {t.save}
      </Button>
      {isEdited && (
        <Button variant="ghost" onClick={onDiscard}>
          {t.discard}
        </Button>
      )}
      <p role="status" className="text-sm text-muted">
        {isEdited && t.unsaved}
      </p>
    </div>
  );
}
