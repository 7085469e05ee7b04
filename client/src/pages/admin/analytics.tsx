import type { ReactNode } from 'react';
import { EmptyState } from '@/ui/states';
import { useFrameMessages } from './messages';

export function Screen(): ReactNode {
  const t = useFrameMessages();
  return (
    <div className="grid gap-4">
      {t.analytics.map((title) => (
        <EmptyState key={title} title={title} />
      ))}
    </div>
  );
}
