import { type AppointmentForm, appointments, type Booked } from '@shared/schema';
import { and, eq, gt } from 'drizzle-orm';
import { holdsSlot } from '../../intake/calendar/availability';
import { checksColumns } from '../../intake/checks';
import type { Context } from '../../platform/context';
import { sha256 } from '../../platform/secrets';
import { manageUrl } from './call';
import { changeBooking } from './changes';

/** A new phone number sends mail, so resending must not be a way round the limit on changes. */
const MAX_INVITATIONS = 5;

/**
 * Finds the booking that an earlier sending of this form made, and takes in what was edited since. Only `retryKey`
 * proves that it is the sender's: anyone can type an address and pick a time.
 */
export async function amendOwnBooking(ctx: Context, form: AppointmentForm): Promise<Booked | null> {
  if (!form.retryKey) return null;
  const [own] = await ctx.db
    .select({ id: appointments.id })
    .from(appointments)
    .where(
      and(
        holdsSlot,
        eq(appointments.retryKeyHash, sha256(form.retryKey)),
        eq(appointments.appointmentDate, form.appointmentDate),
        gt(appointments.endsAt, ctx.clock.now()),
      ),
    );
  if (!own) return null;

  const { firstName, lastName, phone, company, serviceType, notes } = form;
  const checks = checksColumns(form.checks);
  const booking = await changeBooking(ctx, own.id, 'customer', ({ inviteSequence }) =>
    (inviteSequence ?? 0) < MAX_INVITATIONS
      ? { firstName, lastName, phone, company, serviceType, notes, ...checks }
      : checks,
  );
  return { id: booking.id, manageUrl: manageUrl(ctx, booking), alreadyBookedAs: booking.email };
}
