import { addDays, type Day, isWeekend, weekdayOf } from '@shared/rules/days';
import type { Period } from '@shared/rules/period';
import { romeDay, romeInstant, romeTime } from '@shared/rules/rome-time';
import { closedFor, slotEnd } from '@shared/rules/slots';
import { appointments, busyPeriods, interviews, jobApplications, type Week } from '@shared/schema';
import { and, eq, gt, gte, lt } from 'drizzle-orm';
import { may } from '../../platform/actor';
import type { Context } from '../../platform/context';
import type { Queryable } from '../../platform/database';
import { readSettings } from '../../platform/settings';
import { holdsSlot } from './availability';

/** The Monday of a day's working week. A weekend looks ahead to the next one. */
function mondayOf(day: Day): Day {
  const weekday = new Date(day).getUTCDay();
  return addDays(day, weekday === 6 ? 2 : 1 - weekday);
}

/** What periods, sorted by their start, cover of one day: in Rome time, and joined where they touch. */
function coverOf(date: Day, periods: Period[]): { from: string; to: string }[] {
  const [start, end] = [romeInstant(date), romeInstant(addDays(date, 1))];
  const cover: { from: string; to: string }[] = [];
  for (const { startsAt, endsAt } of periods) {
    if (endsAt <= start || startsAt >= end) continue;
    const from = startsAt <= start ? '00:00' : romeTime(startsAt);
    const to = endsAt >= end ? '24:00' : romeTime(endsAt);
    const last = cover.at(-1);
    if (!last || last.to < from) cover.push({ from, to });
    else if (last.to < to) last.to = to;
  }
  return cover;
}

async function interviewsBetween(
  db: Queryable,
  from: Date,
  to: Date,
): Promise<(Period & Week['days'][number]['interviews'][number])[]> {
  const { id, applicationId, startsAt, minutes, status } = interviews;
  const { firstName, lastName, position } = jobApplications;
  const rows = await db
    .select({ id, applicationId, startsAt, minutes, firstName, lastName, position })
    .from(interviews)
    .innerJoin(jobApplications, eq(jobApplications.id, applicationId))
    .where(and(eq(status, 'scheduled'), gte(startsAt, from), lt(startsAt, to)))
    .orderBy(startsAt);
  return rows.flatMap(({ startsAt, ...row }) =>
    startsAt ? { ...row, startsAt, endsAt: slotEnd(startsAt, row.minutes), time: romeTime(startsAt) } : [],
  );
}

/** A call or an interview outside the reader's areas is only busy time, like an event in the owner's calendar. */
export async function readWeek({ db, clock, actor }: Context, day: Day | null): Promise<Week> {
  const today = romeDay(clock.now());
  const monday = mondayOf(day ?? today);
  const [from, to] = [romeInstant(monday), romeInstant(addDays(monday, 7))];
  const { availability } = await readSettings(db);
  const calls = await db
    .select()
    .from(appointments)
    .where(and(holdsSlot, gte(appointments.appointmentDate, from), lt(appointments.appointmentDate, to)))
    .orderBy(appointments.appointmentDate);
  const events = await db
    .select()
    .from(busyPeriods)
    .where(and(gt(busyPeriods.endsAt, from), lt(busyPeriods.startsAt, to)));
  const booked = await interviewsBetween(db, from, to);
  const [seesCalls, seesInterviews] = [may(actor, 'sales'), may(actor, 'hiring')];
  const busy = [
    ...events,
    ...(seesCalls ? [] : calls.map(({ appointmentDate, endsAt }) => ({ startsAt: appointmentDate, endsAt }))),
    ...(seesInterviews ? [] : booked),
  ].sort((a, b) => +a.startsAt - +b.startsAt);

  const days = Array.from({ length: 7 }, (_, index) => {
    const date = addDays(monday, index);
    const weekday = weekdayOf(date);
    const reason = closedFor(date, availability);
    return {
      date,
      closedFor: reason,
      hours: reason || !weekday ? [] : availability.weeklyHours[weekday],
      interviews: booked.filter(({ startsAt }) => seesInterviews && romeDay(startsAt) === date),
      busy: coverOf(date, busy),
      bookings: calls
        .filter(({ appointmentDate }) => seesCalls && romeDay(appointmentDate) === date)
        .map((booking) => ({ ...booking, time: romeTime(booking.appointmentDate) })),
    };
  });
  // Only the team can put a meeting on a weekend, which is shown only then.
  return {
    today,
    monday,
    days: days.filter((day) => !isWeekend(day.date) || day.bookings.length + day.interviews.length > 0),
  };
}
