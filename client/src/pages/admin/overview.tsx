import type { ReactNode } from 'react';
import { CalendarStatus } from '@/features/busy-calendars/calendar-status';
import { Counts } from '@/features/overview/counts';
import { RecentRequests } from '@/features/overview/recent-requests';
import { LaunchChecklist } from '@/features/settings/admin/launch-checklist';

export function Screen(): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-10">
      <CalendarStatus onlyFailing />
      <Counts />
      <LaunchChecklist />
      <RecentRequests />
    </div>
  );
}
