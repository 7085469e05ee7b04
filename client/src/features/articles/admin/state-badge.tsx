import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import type { AdminVersion } from './api';
import { useArticleAdminMessages } from './messages';

const TONES = { draft: 'neutral', scheduled: 'info', published: 'success', changed: 'warning' } as const;

export function StateBadge({ version }: { version: Pick<AdminVersion, 'status' | 'hasChanges'> }): ReactNode {
  const t = useArticleAdminMessages();
  const state = version.status === 'published' && version.hasChanges ? 'changed' : version.status;
  return <Badge tone={TONES[state]}>{t.states[state]}</Badge>;
}
