import type { ReactNode } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { cx } from '@/lib/class-names';
import { Button } from '../button';

type Props = {
  /** What was saved elsewhere, where it is short enough to show. */
  theirs?: string | null;
  className?: string;
  onKeepMine(): void;
  onLoadTheirs(): void;
};

/** On a phone the question can appear below the visible part of a drawer. */
function reveal(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'nearest' });
}

/** Asks which of two edits of the same record stays. */
export function ConflictNotice({ theirs, className, onKeepMine, onLoadTheirs }: Props): ReactNode {
  const t = useAdminMessages().conflict;
  return (
    <div
      ref={reveal}
      role="alert"
      className={cx('grid grid-cols-1 gap-3 rounded-panel border border-warning p-4', className)}
    >
      <p className="text-base">{t.question}</p>
      {theirs !== undefined && (
        <div className="text-sm">
          <p className="text-muted">{t.other}</p>
          <p className="max-h-40 overflow-y-auto whitespace-pre-wrap wrap-anywhere">{theirs || t.empty}</p>
        </div>
      )}
      <div className="flex flex-wrap gap-3">
        <Button variant="secondary" size="sm" onClick={onLoadTheirs}>
          {t.theirs}
        </Button>
        <Button variant="secondary" size="sm" onClick={onKeepMine}>
          {t.mine}
        </Button>
      </div>
    </div>
  );
}
