import { type ReactNode, useState } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import type { RequestOf, RequestPath } from '@/lib/admin/requests';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { Button } from '../button';
import { expectedCalls, SpamQuestion } from './spam-question';

/** Marks the request at this path as spam, or restores it. */
export function SpamControl({ path, request }: { path: RequestPath; request: RequestOf }): ReactNode {
  const { isSpam } = request;
  const calls = expectedCalls([request]);
  const [isAsking, setAsking] = useState(false);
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
        onClick={() => (calls.length > 0 ? setAsking(true) : change.mutate(!isSpam))}
      >
        {isSpam ? t.restore : t.mark}
      </Button>
      <SpamQuestion
        calls={calls}
        open={isAsking}
        onOpenChange={setAsking}
        busy={change.isPending}
        onConfirm={() => change.mutate(true, { onSettled: () => setAsking(false) })}
      />
    </>
  );
}
