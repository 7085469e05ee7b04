import type { ReactNode } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { Button } from '../button';

/** Marks the request at this path as spam, or restores it. */
export function SpamControl({ path, isSpam }: { path: string; isSpam: boolean }): ReactNode {
  const t = useAdminMessages().spam;
  const change = useChange({
    send: (next: boolean) => api(`${path}/spam`, { method: 'PATCH', body: { isSpam: next } }),
    updates: path,
    success: (_, next) => ({ title: next ? t.marked : t.restored }),
    failure: t.failure,
  });
  return (
    <>
      {isSpam && <p className="w-full text-sm text-warning">{t.explanation}</p>}
      <Button
        variant={isSpam ? 'primary' : 'secondary'}
        size={isSpam ? 'md' : 'sm'}
        className="justify-self-start"
        busy={change.isPending}
        onClick={() => change.mutate(!isSpam)}
      >
        {isSpam ? t.restore : t.mark}
      </Button>
    </>
  );
}
