import { BURST_SIZE, CLASHES } from '@shared/rules/bookings';
import { DAY_MS, HOUR_MS } from '@shared/rules/days';
import { appointments, type BurstForm, type CallAlerts, outbox } from '@shared/schema';
import { and, eq, gt, gte, not } from 'drizzle-orm';
import { checkSlot } from '../../intake/calendar/claims';
import { isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import { advisoryLock, type Tx } from '../../platform/database';
import { button, heading, paragraph } from '../../platform/mail/blocks';
import { mailMembers } from '../../platform/mail/staff';
import { listMembers } from '../../platform/members';
import { readSettings } from '../../platform/settings';
import { type Booking, stateOf } from './call';
import { readCallAlerts } from './call-alerts';
import { changeBooking, markAppointmentSpam } from './changes';

const BURST_MAIL = 'burst_notice';
const BETWEEN_WARNINGS_MS = 6 * HOUR_MS;

const BURST_WORDS = {
  it: {
    title: 'Molte prenotazioni in poco tempo',
    text: `Nell’ultima ora sono state prenotate dal sito almeno ${BURST_SIZE} chiamate. Se non te le aspettavi, qualcuno potrebbe voler riempire il tuo calendario: controllale, e libera in un passaggio gli orari di quelle false.`,
    check: 'Controlla le prenotazioni',
  },
  en: {
    title: 'Many bookings in a short time',
    text: `At least ${BURST_SIZE} calls were booked on the site in the last hour. If you weren’t expecting them, someone may be trying to fill your calendar: check them, and free the times of the false ones in one step.`,
    check: 'Check the bookings',
  },
};

const isUnvetted = and(
  eq(appointments.status, 'scheduled'),
  not(appointments.isSpam),
  not(appointments.isDemo),
  not(appointments.isVetted),
);

export async function listAlerts({ db, clock }: Context): Promise<CallAlerts> {
  return readCallAlerts(db, clock.now(), (await readSettings(db)).availability);
}

/** The owner will take the call at its time after all, so what clashes with it today is no longer pointed out. */
export function keepDespiteClashes(ctx: Context, id: string): Promise<Booking> {
  return changeBooking(ctx, id, 'owner', async (booking, tx, now) => {
    if (stateOf(booking, now) === 'past') return {};
    const { warnings } = await checkSlot(tx, booking.appointmentDate, now, { movingId: id });
    return { acceptedClashes: CLASHES.filter((clash) => warnings.includes(clash)) };
  });
}

/** Writes to those who handle sales when the booking just stored completes a burst, but not for each further one. */
export async function warnOfBurst(tx: Tx, ctx: Context): Promise<void> {
  const now = ctx.clock.now();
  await advisoryLock(tx, 'booking-burst');
  const isRecent = gte(appointments.createdAt, new Date(+now - HOUR_MS));
  if ((await tx.$count(appointments, and(isUnvetted, isRecent))) < BURST_SIZE) return;
  const isWarning = and(eq(outbox.kind, BURST_MAIL), gt(outbox.createdAt, new Date(+now - BETWEEN_WARNINGS_MS)));
  if (await tx.$count(outbox, isWarning)) return;

  await mailMembers(tx, ctx, await listMembers(tx, ctx.config, 'sales'), 'sales', ({ language }) => {
    const { title, text, check } = BURST_WORDS[language];
    return {
      kind: BURST_MAIL,
      subject: title,
      blocks: [heading(title), paragraph(text), button(check, `${ctx.config.publicUrl}/admin/appointments`)],
      about: null,
      expiresAt: new Date(+now + DAY_MS),
    };
  });
}

/** Frees the slots of the false bookings by marking them as spam, and stops asking about the genuine ones. */
export async function settleBurst(ctx: Context, { spam, genuine }: BurstForm): Promise<{ released: number }> {
  await ctx.db.update(appointments).set({ isVetted: true }).where(isAmong(appointments.id, genuine));
  // One that was found genuine in another tab stays.
  const rows = await ctx.db
    .select({ id: appointments.id })
    .from(appointments)
    .where(and(isAmong(appointments.id, spam), isUnvetted));
  for (const { id } of rows) await markAppointmentSpam(ctx, id, true);
  return { released: rows.length };
}
