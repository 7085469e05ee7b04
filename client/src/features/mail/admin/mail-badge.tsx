import type { MailStatus } from '@shared/rules/mail';
import type { MailView } from '@shared/schema';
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

export function MailBadge({ mail: { status, reason } }: { mail: Pick<MailView, 'status' | 'reason'> }): ReactNode {
  const t = useMailMessages();
  return <Badge tone={TONES[status]}>{reason === 'bounced' ? t.bounced : t.statuses[status]}</Badge>;
}
