import { formatNumber } from '@shared/rules/numbers';
import { type ReactNode, useRef } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { useDrawerKeys } from '@/lib/admin/use-drawer-keys';
import type { Steps } from '@/lib/admin/use-steps';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { IconButton } from '../button';

const KEYS: Record<string, 1 | -1> = { j: 1, J: 1, ArrowRight: 1, k: -1, K: -1, ArrowLeft: -1 };

function scrollsSideways(target: EventTarget | null): boolean {
  return target instanceof Element && target.scrollWidth > target.clientWidth;
}

/** To the previous and the next row of a list. `name` is the open row's, which is read out after each step. */
export function StepButtons({ steps, name }: { steps: Steps; name?: string }): ReactNode {
  const t = useAdminMessages().drawer;
  const language = useLanguage();
  const { place, total, isTotalCapped, go } = steps;
  const root = useRef<HTMLDivElement>(null);
  useDrawerKeys(root, (event) => {
    const by = KEYS[event.key];
    // A key that is held down would open, and so record as read, every row in turn.
    if (!by || event.repeat || (event.key.startsWith('Arrow') && scrollsSideways(event.target))) return;
    event.preventDefault();
    go(by);
  });

  const button = (by: 1 | -1, isAtEnd: boolean): ReactNode => (
    <IconButton
      icon={by === 1 ? 'arrow-right' : 'arrow-left'}
      label={by === 1 ? t.next : t.previous}
      title={by === 1 ? `${t.next} (J, →)` : `${t.previous} (K, ←)`}
      aria-keyshortcuts={by === 1 ? 'J ArrowRight' : 'K ArrowLeft'}
      aria-disabled={isAtEnd}
      className={cx(isAtEnd && 'opacity-50')}
      onClick={() => go(by)}
    />
  );
  return (
    <div ref={root} className="ml-auto flex shrink-0 items-center">
      {button(-1, place === 1)}
      <p aria-live="polite" aria-atomic className="px-1 text-sm text-muted tabular-nums">
        {t.place(formatNumber(place, language), formatNumber(total, language) + (isTotalCapped ? '+' : ''))}
        {name && <span className="sr-only">: {name}</span>}
      </p>
      {button(1, place === total)}
    </div>
  );
}
