import type { ReactNode } from 'react';
import { TrafficOverview } from '@/features/analytics/admin/key-figures';
import { BackupWarning } from '@/features/backup/backup-status';
import { CalendarStatus } from '@/features/busy-calendars/calendar-status';
import { Counts } from '@/features/overview/counts';
import { RecentRequests } from '@/features/overview/recent-requests';
import { LaunchChecklist } from '@/features/settings/admin/launch-checklist';
import { TodoList } from '@/features/todo/todo-list';

export function Screen(): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-10">
      <TodoList />
      <BackupWarning />
      <CalendarStatus onlyFailing />
      <Counts />
      <LaunchChecklist />
      <RecentRequests />
      <TrafficOverview />
    </div>
  );
}
