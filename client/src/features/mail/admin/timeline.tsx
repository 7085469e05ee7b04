import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useMay } from '@/lib/admin/team';
import { OPENS_DRAWER } from '@/lib/admin/use-list-params';
import { useCommonMessages } from '@/lib/messages';
import type { TimelineSource } from '@/ui/admin/timeline';
import { MailBadge } from './mail-badge';

/** Only an owner can open the outbox. */
function MailLink({ id, subject }: { id: string; subject: string }): ReactNode {
  const may = useMay();
  const text = `${useCommonMessages().fields.email}: ${subject}`;
  if (!may('owner')) return text;
  return (
    <Link href={`/admin/mail?id=${id}`} state={OPENS_DRAWER} className="hover:underline">
      {text}
    </Link>
  );
}

export const mailEntries: TimelineSource = ({ mail }) =>
  mail.map(({ id, subject, status, reason, sentAt, createdAt }) => ({
    id,
    at: sentAt ?? createdAt,
    title: <MailLink id={id} subject={subject} />,
    aside: status !== 'sent' && <MailBadge mail={{ status, reason }} />,
    isMinor: true,
  }));
