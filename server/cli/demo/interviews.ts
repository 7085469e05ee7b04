import { addDays, DAY_MS, isWeekend } from '@shared/rules/days';
import { holidayOn } from '@shared/rules/holidays';
import { DEFAULT_INTERVIEW_MINUTES } from '@shared/rules/interviews';
import { romeDay, romeInstant } from '@shared/rules/rome-time';
import { SLOT_MINUTES, slotEnd } from '@shared/rules/slots';
import { interviews, jobApplications } from '@shared/schema';
import { and, desc, eq, ne, not } from 'drizzle-orm';
import type { Tx } from '../../platform/database';
import type { Stage } from './requests';

const minutes = DEFAULT_INTERVIEW_MINUTES;
const CANDIDATES = 4;

/** The first time, from this many days ahead, that no demo call or interview has. */
function freeTime({ now, takenSlots }: Stage, daysAhead: number): Date {
  for (let day = addDays(romeDay(now), daysAhead); ; day = addDays(day, 1)) {
    if (isWeekend(day) || holidayOn(day)) continue;
    for (const time of ['10:00', '15:00', '11:00', '16:00']) {
      const startsAt = romeInstant(day, time);
      const slots = Array.from(
        { length: minutes / SLOT_MINUTES },
        (_, index) => +slotEnd(startsAt, index * SLOT_MINUTES),
      );
      if (slots.some((slot) => takenSlots.has(slot))) continue;
      for (const slot of slots) takenSlots.add(slot);
      return startsAt;
    }
  }
}

/** The latest candidates who have been looked at are invited. All have booked but the one who applied first. */
export async function addInterviews(tx: Tx, stage: Stage): Promise<void> {
  const { id, status, isSpam, createdAt } = jobApplications;
  const candidates = await tx
    .select({ id, createdAt })
    .from(jobApplications)
    .where(and(not(isSpam), ne(status, 'new')))
    .orderBy(desc(eq(status, 'interview')), desc(createdAt))
    .limit(CANDIDATES);
  for (const [index, candidate] of candidates.entries()) {
    const invitedAt = new Date(Math.max(+candidate.createdAt, +stage.now - 4 * DAY_MS));
    const startsAt = index < candidates.length - 1 ? freeTime(stage, index + 1) : null;
    await tx.update(jobApplications).set({ status: 'interview' }).where(eq(id, candidate.id));
    await tx.insert(interviews).values({
      applicationId: candidate.id,
      minutes,
      invitedAt,
      createdAt: invitedAt,
      updatedAt: invitedAt,
      ...(startsAt && {
        status: 'scheduled',
        startsAt,
        endsAt: slotEnd(startsAt, minutes),
        meetingLink: 'https://meet.example.com/colloqui',
      }),
    });
  }
}
