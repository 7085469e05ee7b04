import { type ReactNode, useState } from 'react';
import { cx } from '@/lib/class-names';
import { UnsentNotice } from '@/ui/admin/unsent-mail';
import { Icon } from '@/ui/icon';
import { isCandidate, type Message, type OwnerPath, useComposerFacts } from './api';
import { Dismissal } from './dismissal';
import { Files } from './files';
import { useConversationMessages } from './messages';

const SHORT = { lines: 14, characters: 1100 };

/** Who wrote to whom. The address always shows, since anyone can choose any name. */
export function Envelope({ message }: { message: Message }): ReactNode {
  const t = useConversationMessages().message;
  const { direction, fromName, fromAddress, to, cc, memberId, mail } = message;
  const parts = [
    direction === 'in'
      ? t.from(fromName ? `${fromName} <${fromAddress}>` : fromAddress)
      : to.length > 0 && t.to(to.join(', ')),
    direction === 'in' && to.length > 1 && t.to(to.join(', ')),
    cc.length > 0 && t.cc(cc.join(', ')),
    direction === 'out' && !mail && !memberId && t.elsewhere(fromAddress),
  ];
  return <p className="text-xs text-muted wrap-anywhere">{parts.filter(Boolean).join(' · ')}</p>;
}

/** Plain text, links included: nothing in a mail runs, loads or can be clicked. */
export function MessageText({ message: { kind, text } }: { message: Message }): ReactNode {
  const t = useConversationMessages().message;
  const [isWhole, setWhole] = useState(false);
  if (kind === 'oversized' || kind === 'unreadable') return <p className="text-warning">{t[kind]}</p>;
  const isLong = text.length > SHORT.characters || text.split('\n').length > SHORT.lines;
  return (
    <div>
      <p
        className={cx(
          'max-w-prose whitespace-pre-wrap wrap-anywhere',
          kind === 'auto_reply' ? 'text-muted' : 'text-base',
          isLong && !isWhole && 'line-clamp-10',
        )}
      >
        {text}
      </p>
      {isLong && (
        <button type="button" className="link py-1" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? t.less : t.more}
        </button>
      )}
    </div>
  );
}

export const ownBounce = ({ address, bounces }: Message): Message['bounces'][number] | undefined =>
  bounces.findLast((bounce) => bounce.address === address);

/** The outbox has its own notice for a message that it could not deliver. */
function Bounces({ message }: { message: Message }): ReactNode {
  const t = useConversationMessages().message;
  const { address, to, cc, bounces, mail } = message;
  if (mail && mail.status !== 'sent') return null;
  const own = !mail && ownBounce(message);
  const others = (mail ? cc : [...to, ...cc]).filter(
    (other) => other !== address && bounces.some((bounce) => bounce.address === other),
  );
  return (
    <>
      {own && <p className="text-warning wrap-anywhere">{`${t.cameBack(address)} ${own.reply}`}</p>}
      {others.map((other) => (
        <p key={other} className="text-warning wrap-anywhere">
          {t.copyBounced(other)}
        </p>
      ))}
    </>
  );
}

export function MessageBody({ path, message }: { path: OwnerPath; message: Message }): ReactNode {
  const t = useConversationMessages().message;
  const facts = useComposerFacts(path).data;
  const { direction, quotedText, attachments, mail } = message;
  return (
    <>
      <Envelope message={message} />
      <div
        className={cx(
          'mt-1 grid grid-cols-1 gap-2 border-l-2 py-2 pr-3 pl-3',
          direction === 'in' ? 'border-line-strong bg-raised' : 'border-line',
        )}
      >
        <MessageText message={message} />
        <Files files={attachments} />
        {quotedText && (
          <details className="group text-muted">
            <summary className="flex w-fit cursor-pointer list-none items-center gap-1 py-1">
              {t.quoted}
              <Icon name="chevron-down" className="size-4 group-open:rotate-180" />
            </summary>
            <p className="max-w-prose whitespace-pre-wrap wrap-anywhere">{quotedText}</p>
          </details>
        )}
      </div>
      {/* An application's drawer opens with these notices. */}
      {mail && mail.status !== 'sent' && facts && !isCandidate(path) && (
        <div role="status" className="mt-1">
          <UnsentNotice mail={mail} hasServer={facts.hasServer} />
        </div>
      )}
      <Bounces message={message} />
      <Dismissal message={message} />
    </>
  );
}
