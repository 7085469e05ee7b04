import type { Job } from '../../platform/jobs/job';
import { refreshCalendars } from './service';

export const refreshBusyCalendars: Job = {
  name: 'refresh_busy_calendars',
  schedule: { everyMinutes: 5 },
  atStart: true,
  run: (ctx, _payload, signal) => refreshCalendars(ctx, signal),
};
