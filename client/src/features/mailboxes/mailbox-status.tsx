import type { Json } from '@shared/forms/api';
import type { MailboxView } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { useMay } from '@/lib/admin/team';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { Link } from '@/ui/link';
import { useMailboxMessages } from './messages';

const PATH = '/api/admin/mailboxes';
const TONES = { read: 'success', partial: 'warning', failing: 'danger', unread: 'neutral' } as const;

function MailboxRow({ mailbox }: { mailbox: Json<MailboxView> }): ReactNode {
  const t = useMailboxMessages();
  const language = useLanguage();
  const { user, host, readAt, hasSentFolder, failure, failureDetail, retryAt } = mailbox;
  const state = failure ? 'failing' : !readAt ? 'unread' : hasSentFolder ? 'read' : 'partial';
  const retry = useChange({
    send: () => api(`${PATH}/retry`, { method: 'POST' }),
    updates: PATH,
    failure: t.retryFailed,
  });
  const notes = [
    state === 'unread' && t.firstLook,
    state === 'partial' && t.noSentFolder,
    readAt && t.readAt(formatDate(readAt, language, 'dateTime')),
    failure && retryAt && t.retryAt(formatDate(retryAt, language, 'dateTime')),
  ];
  return (
    <li className="border-b py-3 text-sm">
      <p className="flex items-start justify-between gap-3">
        <span className="min-w-0 break-words">
          <span className="font-medium">{user}</span> <span className="text-muted">· {host}</span>
        </span>
        <Badge tone={TONES[state]}>{t.states[state]}</Badge>
      </p>
      {failure && (
        <p className="mt-1 max-w-prose break-words">
          {t.failures[failure]} {failureDetail && <span className="text-muted">({failureDetail})</span>}
        </p>
      )}
      <p className="mt-1 text-muted">{notes.filter(Boolean).join(' ')}</p>
      {failure && (
        <Button
          className="mt-2"
          variant="secondary"
          size="sm"
          busy={retry.isPending || !retryAt}
          onClick={() => retry.mutate()}
        >
          {t.retry}
        </Button>
      )}
    </li>
  );
}

export function MailboxStatus(): ReactNode {
  const t = useMailboxMessages();
  const { data: mailboxes } = useQuery({ ...adminQuery(PATH), refetchInterval: 3000 });
  if (!mailboxes) return null;
  return (
    <section aria-label={t.title}>
      <h2 className="text-base font-semibold">{t.title}</h2>
      <p className="mt-1 max-w-prose text-sm text-muted">{mailboxes.length > 0 ? t.lead : t.none}</p>
      {mailboxes.length > 0 && (
        <ul className="mt-3 border-t">
          {mailboxes.map((mailbox) => (
            <MailboxRow key={`${mailbox.user} ${mailbox.host}`} mailbox={mailbox} />
          ))}
        </ul>
      )}
    </section>
  );
}

/** Tells whoever relies on Da fare that it may be missing a customer's message. */
export function MailboxWarning(): ReactNode {
  const t = useMailboxMessages();
  const isOwner = useMay()('owner');
  const { data: mailboxes = [] } = useQuery({ ...adminQuery(PATH), refetchInterval: 60_000 });
  if (!mailboxes.some(({ failure }) => failure)) return null;
  return (
    <div className="flex items-center gap-3 rounded-panel border border-warning px-4 py-2.5 text-sm">
      <Icon name="alert" className="shrink-0 text-warning" />
      <p>
        {t.warning}{' '}
        {isOwner ? (
          <Link className="link" href="/admin/mail">
            {t.open}
          </Link>
        ) : (
          t.tellOwner
        )}
      </p>
    </div>
  );
}
