import { interviews } from '@shared/schema';
import { and, eq, gt, inArray, lte, not, sql } from 'drizzle-orm';
import { idsOf, isAmong } from '../../../platform/bulk';
import { transaction } from '../../../platform/database';
import type { Job } from '../../../platform/jobs/job';
import { readSettings } from '../../../platform/settings';
import { hasTime, venueOf } from './interview';
import { writeToCandidate } from './mail/to-candidate';
import { askTeamForLink } from './mail/to-team';
import { readRounds } from './reading';

/** Reminders are read off the interviews as they stand, so a move or a cancellation leaves no timer to withdraw. */
export const sendReminders: Job = {
  name: 'interview-reminders',
  schedule: { everyMinutes: 1 },
  atStart: true,
  run: (ctx) =>
    transaction(ctx.db, async (tx) => {
      const { id, status, startsAt, reminderSent, reminderHours } = interviews;
      const now = ctx.clock.now();
      const isDue = and(
        eq(status, 'scheduled'),
        not(reminderSent),
        gt(startsAt, now),
        lte(sql`${startsAt} - make_interval(hours => ${reminderHours})`, now),
      );
      // One that is being changed, or that another process has taken, is looked at again in a minute.
      const free = tx.select({ id }).from(interviews).where(isDue).for('no key update', { skipLocked: true });
      const due = await tx.update(interviews).set({ reminderSent: true }).where(inArray(id, free)).returning({ id });
      if (due.length === 0) return;

      const settings = await readSettings(tx);
      for (const { interview, candidate } of await readRounds(tx, isAmong(id, idsOf(due)))) {
        if (!hasTime(interview)) continue;
        const round = { interview, candidate };
        await writeToCandidate(tx, ctx, round, settings, { news: 'reminder' }, { expiresAt: interview.startsAt });
        const { meetingLink, phone } = venueOf(round, settings);
        if (!meetingLink && !phone) await askTeamForLink(tx, ctx, round, settings);
      }
    }),
};
