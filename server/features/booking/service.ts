import { DEFAULT_LANGUAGE } from '@shared/rules/language';
import { SLOT_MINUTES } from '@shared/rules/slots';
import { type AppointmentForm, appointments, type Booked, type PhoneBookingForm } from '@shared/schema';
import { explainOverlap } from '../../intake/calendar/claims';
import { checksColumns } from '../../intake/checks';
import { createIdempotently } from '../../intake/idempotency';
import { personFor } from '../../intake/people';
import { receive } from '../../intake/receive';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { only, type Tx } from '../../platform/database';
import { AppError } from '../../platform/errors';
import { emit } from '../../platform/events';
import { sha256 } from '../../platform/secrets';
import { readSettings } from '../../platform/settings';
import { warnOfBurst } from './alerts';
import type { Booking } from './call';
import { manageUrl } from './call';
import { takeSlot } from './changes';
import { checkBookingsOf } from './limits';
import { announce } from './mail/announce';
import type { BookingUpdate } from './mail/news';
import { amendOwnBooking } from './resend';

async function store(tx: Tx, values: typeof appointments.$inferInsert): Promise<Booking> {
  return only(
    await tx
      .insert(appointments)
      .values({ ...values, duration: String(SLOT_MINUTES) })
      .returning(),
  );
}

const booked = (ctx: Context, booking: Booking): Booked => ({ id: booking.id, manageUrl: manageUrl(ctx, booking) });

export async function confirmBooking(tx: Tx, ctx: Context, booking: Booking, by: BookingUpdate['by']): Promise<void> {
  await announce(tx, ctx, { news: 'confirmed', booking, settings: await readSettings(tx), by });
  if (by === 'customer') await warnOfBurst(tx, ctx);
}

export async function book(ctx: Context, caller: Caller, form: AppointmentForm): Promise<Booked> {
  try {
    return await receive(ctx, caller, {
      kind: 'appointment',
      sender: form,
      async store(tx, received) {
        await checkBookingsOf(tx, form.email, received.createdAt);
        const slot = await takeSlot(tx, form.appointmentDate, received.createdAt);
        const retryKeyHash = form.retryKey && sha256(form.retryKey);
        return store(tx, { ...form, ...received, ...slot, ...checksColumns(form.checks), retryKeyHash });
      },
      respond: (booking) => booked(ctx, booking),
    }).catch(explainOverlap);
  } catch (error) {
    // What stands in the way may be the sender's own booking, whose answer never reached them.
    const own = error instanceof AppError && (await amendOwnBooking(ctx, form));
    if (!own) throw error;
    return own;
  }
}

/** The owner enters a booking. It takes a slot like any other, but is no visitor's: no limits, and no conversion. */
export function bookByPhone(ctx: Context, caller: Caller, form: PhoneBookingForm): Promise<Booked> {
  return createIdempotently(ctx, caller, async (tx) => {
    const now = ctx.clock.now();
    const personId = await personFor(tx, form, now);
    const slot = await takeSlot(tx, form.appointmentDate, now, { overrideRules: form.overrideRules });
    const language = form.customerLanguage ?? DEFAULT_LANGUAGE;
    const values = { ...form, ...slot, language, personId, isVetted: true, createdAt: now, updatedAt: now };
    const request = await store(tx, values);
    await emit(tx, ctx, 'request.received', {
      kind: 'appointment',
      request,
      source: 'phone',
      sessionId: null,
      at: now,
    });
    return booked(ctx, request);
  }).catch(explainOverlap);
}
