import { type ReactNode, useRef, useState } from 'react';
import { Button } from '@/ui/button';
import { useResultMessages } from './messages';
import { Part } from './part';

/** The result as a link or on paper, where the link is printed instead. */
export function Share({ link }: { link: string }): ReactNode {
  const t = useResultMessages().share;
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand'>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('copied');
    } catch {
      // Plain http has no clipboard.
      field.current?.focus();
      setOutcome('copyByHand');
    }
  }

  return (
    <>
      <Part id="share" title={t.title} className="print:hidden!">
        <p className="max-w-prose text-muted">{t.text}</p>
        <div className="mt-4 flex flex-col gap-3 sm:flex-row">
          <input
            ref={field}
            readOnly
            aria-label={t.label}
            value={link}
            className="control text-ellipsis"
            onFocus={(event) => event.target.select()}
          />
          <Button variant="secondary" className="shrink-0" onClick={copy}>
            {t.copy}
          </Button>
          <Button variant="secondary" className="shrink-0" onClick={() => print()}>
            {t.print}
          </Button>
        </div>
        <p role="status" className="mt-2 -mb-6 min-h-6 text-base font-medium">
          {outcome && t[outcome]}
        </p>
      </Part>
      <p className="hidden border-t pt-2 text-sm text-muted wrap-anywhere print:block">
        {t.label}: <a href={link}>{link}</a>
      </p>
    </>
  );
}
