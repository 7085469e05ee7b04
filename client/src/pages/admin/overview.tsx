import type { ReactNode } from 'react';
import { TrafficOverview } from '@/features/analytics/admin/key-figures';
import { BackupWarning } from '@/features/backup/backup-status';
import { CalendarStatus } from '@/features/busy-calendars/calendar-status';
import { DiskWarning } from '@/features/disk/disk-warning';
import { MailboxWarning } from '@/features/mailboxes/mailbox-status';
import { Counts } from '@/features/overview/counts';
import { RecentRequests } from '@/features/overview/recent-requests';
import { SalesFigures } from '@/features/sales-figures/sales-figures';
import { LaunchChecklist } from '@/features/settings/admin/launch-checklist';
import { TodoList } from '@/features/todo/todo-list';
import { useMay } from '@/lib/admin/team';
import { SiteShortcuts } from './site-shortcuts';

export function Screen(): ReactNode {
  const may = useMay();
  const hasRequests = may('sales') || may('hiring');
  return (
    <div className="grid grid-cols-1 gap-10">
      {may('owner') && <BackupWarning />}
      {may('owner') && <DiskWarning />}
      {hasRequests && <MailboxWarning />}
      {may('sales') && <SalesFigures />}
      {hasRequests ? <TodoList /> : <SiteShortcuts />}
      {may('sales') && <CalendarStatus onlyFailing />}
      {hasRequests && <Counts />}
      {may('owner') && <LaunchChecklist />}
      {hasRequests && <RecentRequests />}
      {may('traffic') && <TrafficOverview />}
    </div>
  );
}
