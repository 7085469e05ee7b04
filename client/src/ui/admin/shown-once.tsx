import { type ReactNode, useRef, useState } from 'react';
import { copyText } from '@/lib/clipboard';
import { Button } from '../button';

type Props = {
  secret: string;
  /** `selected` is said instead of `copied` where there is no clipboard. */
  words: Record<'title' | 'warning' | 'copy' | 'copied' | 'selected' | 'done', string>;
  onDone(): void;
  /** How to use it. */
  children?: ReactNode;
};

export const VERBATIM = 'mt-2 whitespace-pre-wrap break-all rounded-control bg-raised p-3 text-xs';

/** In the page rather than a dialog, which a stray click or Escape would close on the only sight of the secret. */
export function ShownOnce({ secret, words, onDone, children }: Props): ReactNode {
  const [notice, setNotice] = useState('');
  const shown = useRef<HTMLPreElement>(null);
  const copy = async (): Promise<void> =>
    setNotice((await copyText(secret, shown.current)) ? words.copied : words.selected);
  return (
    <section aria-label={words.title} className="rounded-panel border border-accent-ink bg-surface p-4 sm:p-5">
      <h3 className="wrap-anywhere text-base font-semibold">{words.title}</h3>
      <p className="mt-1 text-sm">{words.warning}</p>
      <pre ref={shown} className={`${VERBATIM} select-all`}>
        {secret}
      </pre>
      <div className="mt-3 flex flex-wrap items-center gap-x-3 gap-y-2">
        <Button autoFocus onClick={copy}>
          {words.copy}
        </Button>
        <Button variant="secondary" onClick={onDone}>
          {words.done}
        </Button>
        <p role="status" className="text-sm text-muted">
          {notice}
        </p>
      </div>
      {children}
    </section>
  );
}
