import type { MailStatus } from '@shared/rules/mail';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '@/ui/badge';
import { useMailMessages } from './messages';

const TONES: Record<MailStatus, Tone> = {
  waiting: 'info',
  sent: 'success',
  failed: 'danger',
  dropped: 'neutral',
  held: 'warning',
};

export function MailBadge({ status }: { status: MailStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{useMailMessages().statuses[status]}</Badge>;
}
