import { type ReactNode, useEffect, useState } from 'react';
import { Button, type ButtonProps } from '@/ui/button';
import { useReportMessages } from './messages';

const COPIED_MS = 4000;

export function CopyButton({ text, ...props }: ButtonProps & { text: string }): ReactNode {
  const t = useReportMessages().copy;
  const [outcome, setOutcome] = useState<'done' | 'manual'>();

  useEffect(() => {
    if (outcome !== 'done') return;
    const timer = setTimeout(() => setOutcome(undefined), COPIED_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('done');
    } catch {
      // Plain http has no clipboard.
      setOutcome('manual');
    }
  }

  return (
    <div className="flex flex-wrap items-center gap-x-3">
      <Button variant="secondary" onClick={copy} {...props} />
      <p role="status" className="text-sm text-muted">
        {outcome && t[outcome]}
      </p>
      {outcome === 'manual' && (
        <textarea
          readOnly
          aria-label={t.manual}
          rows={4}
          value={text}
          onFocus={(event) => event.target.select()}
          className="control mt-2"
        />
      )}
    </div>
  );
}
