import type { ReactNode } from 'react';
import { ApplicationInbox } from '@/features/careers/admin/application-inbox';

export function Screen(): ReactNode {
  return <ApplicationInbox />;
}
