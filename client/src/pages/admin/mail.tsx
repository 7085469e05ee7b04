import type { ReactNode } from 'react';
import { Outbox } from '@/features/mail/admin/outbox';
import { MailboxStatus } from '@/features/mailboxes/mailbox-status';

export function Screen(): ReactNode {
  return <Outbox above={<MailboxStatus />} />;
}
