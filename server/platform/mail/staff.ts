import { type Area, hasArea } from '@shared/rules/roles';
import { type CalendarPart, outbox } from '@shared/schema';
import { and, eq, isNotNull, isNull, ne, type SQL, sql } from 'drizzle-orm';
import type { Member } from '../actor';
import { idsOf, isAmong } from '../bulk';
import type { Config } from '../config';
import type { Context } from '../context';
import type { Queryable, Tx } from '../database';
import { listMembers } from '../members';
import { dropMail, isForStaff, isUnsent, type NewMail, queueMail } from './outbox';

export type StaffMail = Omit<NewMail, 'audience' | 'to' | 'language' | 'member' | 'area' | 'isCopy'>;

/** Among staff mail, that of one member. */
export function isForMember({ id, email }: Member, { adminEmail }: Config): SQL {
  const isNamed = eq(outbox.memberId, id);
  return email === adminEmail ? sql`(${isNamed} or ${isNull(outbox.memberId)})` : isNamed;
}

/** Writes to each of these members in their own language, about something of this area. Null skips a member. */
export async function mailMembers(
  tx: Tx,
  ctx: Context,
  members: Member[],
  area: Area,
  write: (member: Member) => StaffMail | null | Promise<StaffMail | null>,
): Promise<void> {
  let isCopy = false;
  for (const member of members) {
    const mail = await write(member);
    if (!mail) continue;
    const { email: to, language } = member;
    await queueMail(tx, ctx, { ...mail, audience: 'staff', to, language, member, area, isCopy });
    isCopy = true;
  }
}

/** Gives up the unsent mail of members who have left the team, or lost the area that it is about. */
export async function dropMailOfFormerReaders(db: Queryable, { config, clock }: Context, which?: SQL): Promise<void> {
  const { id, memberId, area } = outbox;
  const unsent = await db
    .select({ id, memberId, area })
    .from(outbox)
    .where(and(which, isUnsent, isNotNull(memberId)));
  if (unsent.length === 0) return;
  const team = await listMembers(db, config);
  const lost = unsent.filter(
    (mail) => !team.some((member) => member.id === mail.memberId && hasArea(member.role, mail.area ?? 'team')),
  );
  await dropMail(db, isAmong(id, idsOf(lost)), 'no_access', clock.now());
}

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

/** Gives the unsent mail for `ADMIN_EMAIL` to today's, whoever that was when it was written. */
export async function readdressStaffMail({ db, config }: Context, which?: SQL): Promise<void> {
  const { adminEmail: recipient, publicUrl } = config;
  const misaddressed = await db
    .select({ id: outbox.id, calendar: outbox.calendar })
    .from(outbox)
    .where(and(which, isUnsent, isForStaff, isNull(outbox.memberId), ne(outbox.recipient, recipient)));
  for (const { id, calendar } of misaddressed) {
    await db
      .update(outbox)
      .set({ recipient, calendar: calendar && (await inviteInstead(calendar, recipient, publicUrl)) })
      .where(and(eq(outbox.id, id), isUnsent));
  }
}
