import { type ReactNode, useEffect, useId, useRef } from 'react';
import { createPortal } from 'react-dom';
import { useCommonMessages } from '@/lib/messages';
import { IconButton } from '../button';
import { afterDialogs } from './after-dialogs';

type Props = { title: string; onClose(): void; children: ReactNode };

/** Follows a dialog that closed on a sent form. It takes the focus and, when closed, gives it to the dialog's opener. */
export function SentCard({ title, onClose, children }: Props): ReactNode {
  const common = useCommonMessages();
  const titleId = useId();
  const card = useRef<HTMLElement>(null);
  const opener = useRef<Element>(null);

  useEffect(
    () =>
      afterDialogs(() => {
        opener.current = document.activeElement;
        card.current?.focus();
      }),
    [],
  );

  function close(): void {
    if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
    onClose();
  }

  return (
    <aside
      ref={card}
      tabIndex={-1}
      aria-labelledby={titleId}
      onKeyDown={({ key }) => key === 'Escape' && close()}
      className="above-bottom-bar fixed inset-x-3 bottom-[var(--bottom-bar,0px)] z-40 mb-3 ml-auto max-h-[calc(100dvh-5.5rem-var(--bottom-bar,0px))] max-w-sm animate-rise overflow-y-auto rounded-panel border border-line-strong bg-raised p-4 shadow-overlay outline-none print:hidden"
    >
      <h2 id={titleId} className="mb-1 pr-8 text-base font-semibold">
        {title}
      </h2>
      {children}
      <div className="absolute top-1 right-1">
        <IconButton icon="close" label={common.close} onClick={close} />
      </div>
      {/* Room below the footer, so that whatever the card covers can be scrolled clear of it. */}
      {createPortal(<div className="h-96 print:hidden" />, document.body)}
    </aside>
  );
}
