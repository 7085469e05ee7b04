import { sql } from 'drizzle-orm';
import type { Feature } from '../../http/feature';
import { requestTable } from '../../intake/request-table';
import { appointmentExport } from './export';
import { announceDefaultLink } from './mail/announce';
import { reinvite } from './readdress';
import { sendReminders } from './reminders';
import { bookingRoutes } from './routes';
import { confirmBooking } from './service';
import { callsToDo } from './todo';
export const bookingFeature = {
  tables: [requestTable('appointment')],
  routes: bookingRoutes,
  jobs: [sendReminders],
  export: appointmentExport,
  todo: callsToDo,
  person: {
    wasContacted: (personId, since) => sql`exists (
      select from appointments where person_id = ${personId} and status = 'completed' and appointment_date >= ${since})`,
    isActive: (personId, since) => sql`exists (
      select from appointments where person_id = ${personId} and not is_spam
      and status in ('scheduled', 'completed') and ends_at >= ${since})`,
  },
  on: {
    'request.received': (tx, ctx, { kind, request, source }) =>
      kind === 'appointment' && confirmBooking(tx, ctx, request, source === 'form' ? 'customer' : 'owner'),
    'person.readdressed': (tx, ctx, { person }) => reinvite(tx, ctx, person.id),
    'settings.saved': (tx, ctx, { before, after }) => announceDefaultLink(tx, ctx, before, after),
  },
} satisfies Feature;
