import { type ReactNode, useEffect, useState } from 'react';

const OPEN_DELAY_MS = 700;
const SKIP_DELAY_MS = 300;

/** Someone who has just read one tooltip gets the next without waiting. */
let lastClosedAt = -Infinity;

/** Names an icon for whoever rests a mouse on it. The control inside still needs an accessible name of its own. */
export function Tooltip({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const [state, setState] = useState<'closed' | 'waiting' | 'open'>('closed');

  useEffect(() => {
    if (state === 'closed') return;
    const timer = setTimeout(() => setState('open'), OPEN_DELAY_MS);
    const dismiss = ({ key }: KeyboardEvent): unknown => key === 'Escape' && setState('closed');
    addEventListener('keydown', dismiss);
    return () => {
      clearTimeout(timer);
      removeEventListener('keydown', dismiss);
    };
  }, [state]);

  return (
    <div
      className="relative flex justify-center"
      onPointerEnter={({ pointerType }) => {
        if (pointerType === 'mouse') setState(Date.now() - lastClosedAt < SKIP_DELAY_MS ? 'open' : 'waiting');
      }}
      onPointerLeave={() => {
        if (state === 'open') lastClosedAt = Date.now();
        setState('closed');
      }}
    >
      {children}
      {state === 'open' && (
        <span
          role="tooltip"
          className="absolute top-full rounded-control border bg-raised px-2 py-1 text-xs whitespace-nowrap shadow-overlay max-lg:hidden"
        >
          {label}
        </span>
      )}
    </div>
  );
}
