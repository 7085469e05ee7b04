import type { MailStatus } from '@shared/rules/mail';
import type { ReactNode } from 'react';
import type { TimelineEntry } from '@/ui/admin/timeline';
import { Badge, type Tone } from '@/ui/badge';
import { Button } from '@/ui/button';
import { type Message, type OwnerPath, useConversation } from './api';
import { MessageBody, ownBounce } from './message-body';
import { useConversationMessages } from './messages';

const TONES: Record<MailStatus, Tone> = {
  waiting: 'info',
  sent: 'success',
  failed: 'danger',
  dropped: 'danger',
  held: 'warning',
};

function Subject({ message }: { message: Message }): ReactNode {
  const t = useConversationMessages().message;
  return <span className="wrap-anywhere">{message.subject || t.noSubject}</span>;
}

function Badges({ message }: { message: Message }): ReactNode {
  const t = useConversationMessages().message;
  const { direction, kind, mail, isPec, isUnanswered, isDemo } = message;
  const hasBounced = mail ? mail.reason === 'bounced' : ownBounce(message) !== undefined;
  const status = mail?.status ?? (hasBounced ? 'failed' : 'sent');
  return (
    <>
      {isPec && <Badge tone="info">PEC</Badge>}
      {kind === 'auto_reply' && <Badge>{t.automatic}</Badge>}
      {isUnanswered && <Badge tone="warning">{t.unanswered}</Badge>}
      {direction === 'out' && kind !== 'auto_reply' && !isDemo && (
        <Badge tone={TONES[status]}>{hasBounced ? t.bounced : t.statuses[status]}</Badge>
      )}
    </>
  );
}

function messageEntry(path: OwnerPath, message: Message): TimelineEntry {
  return {
    id: message.id,
    at: message.sentAt,
    authorId: message.memberId,
    title: <Subject message={message} />,
    aside: <Badges message={message} />,
    isMinor: message.kind === 'auto_reply',
    body: <MessageBody path={path} message={message} />,
  };
}

function OlderButton({ path }: { path: OwnerPath }): ReactNode {
  const t = useConversationMessages();
  const { query } = useConversation(path);
  return (
    <Button variant="secondary" size="sm" busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
      {t.older}
    </Button>
  );
}

/** The messages read so far, and just below the oldest of them the way to more. */
export function useMessageEntries(path: OwnerPath): TimelineEntry[] {
  const { query, messages = [] } = useConversation(path, { follows: true });
  const entries = messages.map((message) => messageEntry(path, message));
  const oldest = messages.at(-1);
  if (!oldest || !query.hasNextPage) return entries;
  const at = new Date(Date.parse(oldest.sentAt) - 1).toISOString();
  return [...entries, { id: 'older-messages', at, title: <OlderButton path={path} />, isMinor: true }];
}
