import { type CalendarPart, outbox } from '@shared/schema';
import { and, eq, ne, type SQL } from 'drizzle-orm';
import type { Context } from '../context';
import { isForStaff, isUnsent } from './outbox';

/** A calendar adds an event only if its user is among the attendees, and is not the organiser. */
async function inviteInstead(part: CalendarPart, email: string, publicUrl: string): Promise<CalendarPart> {
  const { default: ICAL } = await import('ical.js');
  const calendar = ICAL.Component.fromString(part.content);
  const event = calendar.getFirstSubcomponent('vevent');
  const isAddress = (value: unknown): boolean => String(value).toLowerCase() === `mailto:${email}`;
  const organizer = event?.getFirstProperty('organizer');
  event?.getFirstProperty('attendee')?.setValue(`mailto:${email}`);
  if (isAddress(organizer?.getFirstValue())) organizer?.setValue(`mailto:no-reply@${new URL(publicUrl).hostname}`);
  return { ...part, content: `${calendar.toString()}\r\n` };
}

/** Gives unsent staff mail to today's `ADMIN_EMAIL`, whoever that was when it was written. */
export async function readdressStaffMail({ db, config }: Context, which?: SQL): Promise<void> {
  const { adminEmail: recipient, publicUrl } = config;
  const misaddressed = await db
    .select({ id: outbox.id, calendar: outbox.calendar })
    .from(outbox)
    .where(and(which, isUnsent, isForStaff, ne(outbox.recipient, recipient)));
  for (const { id, calendar } of misaddressed) {
    await db
      .update(outbox)
      .set({ recipient, calendar: calendar && (await inviteInstead(calendar, recipient, publicUrl)) })
      .where(and(eq(outbox.id, id), isUnsent));
  }
}
