import { addDays, type Day, isWeekend, weekdayOf } from '@shared/rules/days';
import type { Period } from '@shared/rules/period';
import { romeDay, romeInstant, romeTime } from '@shared/rules/rome-time';
import { closedFor } from '@shared/rules/slots';
import { appointments, busyPeriods, type Week } from '@shared/schema';
import { and, gt, gte, lt } from 'drizzle-orm';
import type { Context } from '../../platform/context';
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

export async function readWeek({ db, clock }: Context, day: Day | null): Promise<Week> {
  const today = romeDay(clock.now());
  const monday = mondayOf(day ?? today);
  const [from, to] = [romeInstant(monday), romeInstant(addDays(monday, 7))];
  const { availability } = await readSettings(db);
  const bookings = await db
    .select()
    .from(appointments)
    .where(and(holdsSlot, gte(appointments.appointmentDate, from), lt(appointments.appointmentDate, to)))
    .orderBy(appointments.appointmentDate);
  const busy = await db
    .select()
    .from(busyPeriods)
    .where(and(gt(busyPeriods.endsAt, from), lt(busyPeriods.startsAt, to)))
    .orderBy(busyPeriods.startsAt);

  const days = Array.from({ length: 7 }, (_, index) => {
    const date = addDays(monday, index);
    const weekday = weekdayOf(date);
    const reason = closedFor(date, availability);
    return {
      date,
      closedFor: reason,
      hours: reason || !weekday ? [] : availability.weeklyHours[weekday],
      interviews: [],
      busy: coverOf(date, busy),
      bookings: bookings
        .filter(({ appointmentDate }) => romeDay(appointmentDate) === date)
        .map((booking) => ({ ...booking, time: romeTime(booking.appointmentDate) })),
    };
  });
  // Only the owner can put a call on a weekend, which is shown only then.
  return { today, monday, days: days.filter(({ date, bookings }) => !isWeekend(date) || bookings.length > 0) };
}
