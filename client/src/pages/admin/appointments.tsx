import type { ReactNode } from 'react';
import { AppointmentInbox } from '@/features/booking/admin/appointment-inbox';

export function Screen(): ReactNode {
  return <AppointmentInbox />;
}
