import { inBursts } from '@shared/rules/bookings';
import { type Availability, clashesOf } from '@shared/rules/slots';
import { appointments, busyPeriods, type CallAlerts } from '@shared/schema';
import { and, eq, getTableColumns, gt, not } from 'drizzle-orm';
import { callableNumber } from '../../intake/calendar/phone-number';
import type { Queryable } from '../../platform/database';

/** Worked out from the calendar as it stands, so an alert ends with its cause. The calendar and "Da fare" show them. */
export async function readCallAlerts(
  db: Queryable,
  now: Date,
  availability: Availability & { meetingLink: string | null },
): Promise<CallAlerts> {
  const { notes, adminNotes, searchText, ...columns } = getTableColumns(appointments);
  const calls = await db
    .select(columns)
    .from(appointments)
    .where(and(eq(columns.status, 'scheduled'), not(columns.isSpam), gt(columns.endsAt, now)))
    .orderBy(columns.appointmentDate);
  const busy = await db.select().from(busyPeriods).where(gt(busyPeriods.endsAt, now));

  const withClashes = calls.map((call) => {
    const clashes = clashesOf({ startsAt: call.appointmentDate, endsAt: call.endsAt }, busy, availability);
    return { ...call, clashes: clashes.filter((clash) => !call.acceptedClashes.includes(clash)) };
  });
  return {
    clashing: withClashes.filter(({ clashes }) => clashes.length > 0),
    burst: inBursts(calls.filter(({ isVetted, isDemo }) => !isVetted && !isDemo)),
    unreachable: calls
      .filter(({ meetingLink, phone }) => !meetingLink && !availability.meetingLink && !callableNumber(phone))
      .map(({ id }) => id),
  };
}
