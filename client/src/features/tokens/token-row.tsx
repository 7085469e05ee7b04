import type { Json } from '@shared/forms/api';
import type { ApiToken } from '@shared/schema';
import { type ReactNode, useState } from 'react';
import { useMember } from '@/lib/admin/team';
import { useChange } from '@/lib/admin/use-change';
import { ApiError, api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { useTokenMessages } from './messages';

async function revokeToken(id: string): Promise<void> {
  try {
    await api(`/api/admin/tokens/${id}`, { method: 'DELETE' });
  } catch (error) {
    // Somebody else got there first, which is no failure.
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  }
}

export function TokenRow({ token, onRevoked }: { token: Json<ApiToken>; onRevoked(): void }): ReactNode {
  const { list: t, revoke: words } = useTokenMessages();
  const language = useLanguage();
  const isMine = useMember()?.id === token.memberId;
  const [isAsking, setIsAsking] = useState(false);
  const revoke = useChange({
    send: () => revokeToken(token.id),
    success: () => ({ title: words.done }),
    failure: words.failed,
    onSuccess() {
      setIsAsking(false);
      onRevoked();
    },
  });
  const day = formatDate(token.createdAt, language, 'short');
  return (
    <li className="flex items-center justify-between gap-4 border-b py-3">
      <div className="min-w-0">
        <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <span className="wrap-anywhere text-base font-semibold">{token.name}</span>
          {token.readOnly && <Badge tone="info">{t.readOnly}</Badge>}
          {!token.isActive && <Badge tone="warning">{t.inactive}</Badge>}
        </p>
        <p className="mt-0.5 flex flex-wrap gap-x-4 text-sm text-muted">
          <span className="wrap-anywhere">{isMine ? t.made(day) : t.madeBy(day, token.memberName)}</span>
          <span>{token.lastUsedAt ? t.used(formatDate(token.lastUsedAt, language, 'dateTime')) : t.unused}</span>
        </p>
        {!token.isActive && <p className="mt-0.5 text-sm">{t.restored}</p>}
      </div>
      <Button
        variant="secondary"
        size="sm"
        className="shrink-0"
        aria-label={words.named(token.name)}
        onClick={() => setIsAsking(true)}
      >
        {words.button}
      </Button>
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setIsAsking}
        title={words.title}
        description={words.text(token.name)}
        confirmLabel={words.button}
        busy={revoke.isPending}
        onConfirm={revoke.mutate}
      />
    </li>
  );
}
