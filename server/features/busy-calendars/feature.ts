import { busyCalendars, busyPeriods } from '@shared/schema';
import type { Feature } from '../../http/feature';
import { refreshBusyCalendars } from './jobs';
import { busyCalendarRoutes } from './routes';
export const busyCalendarsFeature = {
  tables: [
    { table: busyCalendars, notPersonal: 'How reading the owner’s calendars went.' },
    { table: busyPeriods, notPersonal: 'When the owner is busy, and nothing about why.' },
  ],
  routes: busyCalendarRoutes,
  jobs: [refreshBusyCalendars],
} satisfies Feature;
