import type { NewToken } from '@shared/schema';
import { type ReactNode, useRef, useState } from 'react';
import { useSite } from '@/lib/site';
import { Button } from '@/ui/button';
import { useTokenMessages } from './messages';

export type Fresh = NewToken & { name: string };

const VERBATIM = 'mt-2 whitespace-pre-wrap break-all rounded-control bg-raised p-3 text-xs';

/** In the page rather than a dialog, which a stray click or Escape would close on the only sight of the token. */
export function FreshToken({ fresh: { name, token }, onDone }: { fresh: Fresh; onDone(): void }): ReactNode {
  const t = useTokenMessages().fresh;
  const { publicUrl } = useSite();
  const [notice, setNotice] = useState('');
  const shown = useRef<HTMLPreElement>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(token);
      setNotice(t.copied);
    } catch {
      // Plain http has no clipboard.
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
      setNotice(t.selected);
    }
  }

  return (
    <section aria-label={t.title(name)} className="rounded-panel border border-accent-ink bg-surface p-4 sm:p-5">
      <h3 className="wrap-anywhere text-base font-semibold">{t.title(name)}</h3>
      <p className="mt-1 text-sm">{t.warning}</p>
      <pre ref={shown} className={`${VERBATIM} select-all`}>
        {token}
      </pre>
      <div className="mt-3 flex flex-wrap items-center gap-x-3 gap-y-2">
        <Button autoFocus onClick={copy}>
          {t.copy}
        </Button>
        <Button variant="secondary" onClick={onDone}>
          {t.done}
        </Button>
        <p role="status" className="text-sm text-muted">
          {notice}
        </p>
      </div>
      <p className="mt-5 text-sm text-muted">{t.example}</p>
      <pre className={VERBATIM}>{`curl ${publicUrl}/api/admin/account \\\n  -H "Authorization: Bearer ${token}"`}</pre>
    </section>
  );
}
