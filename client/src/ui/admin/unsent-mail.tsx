import type { Json } from '@shared/forms/api';
import { isUnsentStatus, MAIL_REASONS } from '@shared/rules/mail';
import type { MailView } from '@shared/schema';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, Suspense, useEffect, useRef } from 'react';
import { useUnsentMailMessages } from '@/lib/admin/mail-messages';
import { adminQuery, refreshAdmin } from '@/lib/admin/query';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { Icon } from '../icon';
import { MailActions } from './mail-actions';

const REFRESH_MS = 2000;

export function UnsentNotice({ mail, hasServer }: { mail: Json<MailView>; hasServer: boolean }): ReactNode {
  const t = useUnsentMailMessages();
  const language = useLanguage();
  const { status, reason } = mail;
  const isWaiting = status === 'waiting';
  if (isWaiting && hasServer && !reason) return <p className="text-sm text-muted">{t.leaving}…</p>;

  const why = reason && MAIL_REASONS[reason][language];
  const sentences = isWaiting
    ? hasServer
      ? [why, t.keepsTrying]
      : [t.noServer]
    : [status === 'held' ? t.heldText : why];
  const title = isWaiting ? t.waiting : status === 'held' ? t.held : reason === 'bounced' ? t.undelivered : t.unsent;
  const isFailed = status === 'failed';
  return (
    <div className={cx('flex gap-3 rounded-panel border p-4 text-sm', isFailed ? 'border-danger' : 'border-warning')}>
      <Icon name="alert" className={cx('shrink-0', isFailed ? 'text-danger' : 'text-warning')} />
      <div className="wrap-anywhere min-w-0">
        <p className="font-semibold">{title}</p>
        <p className="text-muted">{t.which(mail.subject, mail.recipient)}</p>
        <p className="mt-2">{sentences.join(' ')}</p>
        {mail.serverReply && <p className="text-muted">{mail.serverReply}</p>}
        {hasServer && isUnsentStatus(status) && (
          <div className="mt-3 flex flex-wrap gap-2">
            <MailActions mail={mail} canSend size="sm" />
          </div>
        )}
      </div>
    </div>
  );
}

/** The mail about any record that has not gone to its customer, with the reason and a retry. Empty when all has gone. */
export function UnsentMail({ aboutId, className }: { aboutId: string; className?: string }): ReactNode {
  const client = useQueryClient();
  const path = `/api/admin/mail/about/${aboutId}` as const;
  const { data } = useQuery({
    ...adminQuery(path),
    refetchInterval: ({ state }) =>
      state.data?.hasServer && state.data.messages.some(({ status }) => status === 'waiting') ? REFRESH_MS : false,
  });

  // Mail goes in the background, so the rest of the screen learns its outcome from here.
  const statuses = data?.messages.map(({ status }) => status).join();
  const shown = useRef(statuses);
  useEffect(() => {
    if (shown.current && shown.current !== statuses) void refreshAdmin(client, { except: path });
    shown.current = statuses;
  }, [client, path, statuses]);

  if (!data?.messages.length) return null;
  return (
    <div role="status" className={cx('grid grid-cols-1 gap-3', className)}>
      <Suspense>
        {data.messages.map((mail) => (
          <UnsentNotice key={mail.id} mail={mail} hasServer={data.hasServer} />
        ))}
      </Suspense>
    </div>
  );
}
