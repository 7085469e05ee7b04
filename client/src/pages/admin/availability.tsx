import type { ReactNode } from 'react';
import { AvailabilityPanel } from '@/features/booking/admin/availability/availability-panel';
import { CalendarStatus } from '@/features/busy-calendars/calendar-status';

export function Screen(): ReactNode {
  return (
    <div className="space-y-8">
      <AvailabilityPanel />
      <CalendarStatus />
    </div>
  );
}
