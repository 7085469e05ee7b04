import type { Json } from '@shared/forms/api';
import type { CalendarFeed } from '@shared/schema';
import { type ReactNode, useState } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Button } from '@/ui/button';
import { useCalendarFeedMessages } from './messages';

type Props = { feed: Json<CalendarFeed>; hasFocus: boolean; onRevoked(): void };

export function FeedRow({ feed: { createdAt, lastReadAt }, hasFocus, onRevoked }: Props): ReactNode {
  const t = useCalendarFeedMessages();
  const language = useLanguage();
  const [isAsking, setIsAsking] = useState(false);
  const revoke = useChange({
    send: () => api('/api/admin/calendar-feed', { method: 'DELETE' }),
    success: () => ({ title: t.revoke.done }),
    failure: t.revoke.failed,
    onSuccess() {
      setIsAsking(false);
      onRevoked();
    },
  });
  return (
    <div className="flex items-center justify-between gap-4 border-y py-3">
      <div className="min-w-0">
        <p className="text-base font-semibold">{t.active}</p>
        <p className="mt-0.5 flex flex-wrap gap-x-4 text-sm text-muted">
          <span>{t.made(formatDate(createdAt, language, 'short'))}</span>
          <span>{lastReadAt ? t.read(formatDate(lastReadAt, language, 'dateTime')) : t.unread}</span>
        </p>
      </div>
      <Button variant="secondary" size="sm" className="shrink-0" autoFocus={hasFocus} onClick={() => setIsAsking(true)}>
        {t.revoke.button}
      </Button>
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setIsAsking}
        title={t.revoke.title}
        description={t.revoke.text}
        confirmLabel={t.revoke.button}
        busy={revoke.isPending}
        onConfirm={revoke.mutate}
      />
    </div>
  );
}
