import type { ReactNode } from 'react';
import { PositionList } from '@/features/careers/admin/position-list';

export function Screen(): ReactNode {
  return <PositionList />;
}
