import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { RequestSent, type SentRequest } from './request-sent';

type Props = { sent: SentRequest | null; onAgain(): void; children: ReactNode };

/** Shows a form until it is sent, and then what happens next. The form stays mounted, so that a preset can bring it back. */
export function UntilSent({ sent, onAgain, children }: Props): ReactNode {
  const form = useRef<HTMLDivElement>(null);

  function showForm(): void {
    flushSync(onAgain);
    form.current?.querySelector('input')?.focus();
  }

  return (
    <>
      <div ref={form} hidden={sent !== null}>
        {children}
      </div>
      {sent && <RequestSent {...sent} onAgain={showForm} />}
    </>
  );
}
