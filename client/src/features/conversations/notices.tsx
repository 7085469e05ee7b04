import type { Composer } from '@shared/schema';
import type { ReactNode } from 'react';
import { useAuthorName } from '@/lib/admin/assignment';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Icon } from '@/ui/icon';
import type { Message } from './api';
import { Envelope, MessageText } from './message-body';
import { useConversationMessages } from './messages';

const SHOWN = 3;

function Caution({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="flex gap-2 text-sm wrap-anywhere">
      <Icon name="alert" className="shrink-0 text-warning" />
      {children}
    </p>
  );
}

/** Where sending from here does less than the writer would expect. */
export function Limits({ facts, messages }: { facts: Composer; messages: Message[] }): ReactNode {
  const t = useConversationMessages().composer;
  if (facts.isDemo) return <Caution>{t.demo}</Caution>;
  if (!facts.hasServer) return <Caution>{t.noServer}</Caution>;
  const theirLast = messages.find(({ direction, kind }) => direction === 'in' && kind !== 'auto_reply');
  return (
    <>
      {theirLast?.isPec && <Caution>{t.notPec}</Caution>}
      {!facts.hasMailbox && <p className="text-xs text-muted wrap-anywhere">{t.noMailbox(facts.replyTo)}</p>}
    </>
  );
}

/** What has come or gone since the writer opened the page, to be read before sending. */
export function Arrivals({ messages }: { messages: Message[] }): ReactNode {
  const t = useConversationMessages();
  const language = useLanguage();
  const nameOf = useAuthorName();
  if (messages.length === 0) return null;
  return (
    <div role="alert" className="grid grid-cols-1 gap-3 rounded-panel border border-warning p-4 text-sm">
      <Caution>
        <span className="font-semibold">{t.composer.arrived(messages.length)}</span>
      </Caution>
      {messages.slice(0, SHOWN).map((message) => (
        <div key={message.id} className="grid grid-cols-1 gap-1 border-t pt-3">
          <p className="wrap-anywhere">
            {[message.subject, nameOf(message.memberId), formatDate(message.sentAt, language, 'dateTime')]
              .filter(Boolean)
              .join(' · ')}
          </p>
          <Envelope message={message} />
          <MessageText message={message} />
        </div>
      ))}
    </div>
  );
}
