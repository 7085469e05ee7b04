import { appointments } from '@shared/schema';
import { and, eq, gt, inArray, lte, sql } from 'drizzle-orm';
import { transaction } from '../../platform/database';
import type { Job } from '../../platform/jobs/job';
import { readSettings } from '../../platform/settings';
import { venueOf } from './call';
import { writeToCustomer } from './mail/to-customer';
import { askTeamForLink } from './mail/to-team';

/** Reminders are read off the bookings as they stand, so a move or a cancellation leaves no timer to withdraw. */
export const sendReminders: Job = {
  name: 'booking-reminders',
  schedule: { everyMinutes: 1 },
  atStart: true,
  run: (ctx) =>
    transaction(ctx.db, async (tx) => {
      const now = ctx.clock.now();
      const isDue = and(
        eq(appointments.status, 'scheduled'),
        eq(appointments.reminderSent, false),
        eq(appointments.isSpam, false),
        eq(appointments.isDemo, false),
        gt(appointments.appointmentDate, now),
        lte(sql`${appointments.appointmentDate} - make_interval(hours => ${appointments.reminderHours})`, now),
      );
      // A booking that is being changed, or that another process has taken, is looked at again in a minute.
      const free = tx
        .select({ id: appointments.id })
        .from(appointments)
        .where(isDue)
        .for('no key update', { skipLocked: true });
      const due = await tx
        .update(appointments)
        .set({ reminderSent: true })
        .where(inArray(appointments.id, free))
        .returning();
      if (due.length === 0) return;

      const settings = await readSettings(tx);
      for (const booking of due) {
        await writeToCustomer(tx, ctx, { news: 'reminder', booking, settings }, { expiresAt: booking.appointmentDate });
        const { meetingLink, phone } = venueOf(booking, settings);
        if (!meetingLink && !phone) await askTeamForLink(tx, ctx, booking, settings);
      }
    }),
};
