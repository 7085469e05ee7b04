import { type Area, hasArea, type Role } from '@shared/rules/roles';
import { type Colleague, type Invitation, members } from '@shared/schema';
import { and, eq, isNotNull, isNull, ne } from 'drizzle-orm';
import type { Member } from './actor';
import type { Config } from './config';
import { only, type Queryable } from './database';

type MemberRow = typeof members.$inferSelect;

declare module './events' {
  interface Events {
    'member.invited': { member: Member };
    'member.role_changed': { member: Member; from: Role };
    'member.removed': { member: Member };
    'member.signed_in': { member: Member; method: 'link' | 'oidc' | 'passkey' };
  }
}

/** `ADMIN_EMAIL` is always an owner, and stops being one as soon as the variable names somebody else. */
function toColleague({ adminEmail }: Config, { id, email, name, role }: MemberRow): Colleague {
  return { id, name: name ?? email, role: email === adminEmail ? 'owner' : role };
}

function toMember(config: Config, row: MemberRow): Member | null {
  const { role, ...named } = toColleague(config, row);
  return role && { ...named, role, email: row.email, language: row.language };
}

/** Oldest first. `ADMIN_EMAIL` gets its row the first time that it is missed. */
async function readRows(db: Queryable, { adminEmail }: Config): Promise<MemberRow[]> {
  const read = (): Promise<MemberRow[]> => db.select().from(members).orderBy(members.createdAt, members.email);
  const rows = await read();
  if (rows.some(({ email }) => email === adminEmail)) return rows;
  await db.insert(members).values({ email: adminEmail }).onConflictDoNothing();
  return read();
}

/** Everyone who is or was on the team. */
export async function listColleagues(db: Queryable, config: Config): Promise<Colleague[]> {
  return (await readRows(db, config)).map((row) => toColleague(config, row));
}

/** Those on the team now who have this area. */
export async function listMembers(db: Queryable, config: Config, area: Area = 'team'): Promise<Member[]> {
  const team = (await readRows(db, config)).flatMap((row) => toMember(config, row) ?? []);
  return team.filter(({ role }) => hasArea(role, area));
}

/** Read afresh for every call, so that a new role or a removal holds at once. */
export async function findMember(db: Queryable, config: Config, email: string): Promise<Member | null> {
  return (await listMembers(db, config)).find((member) => member.email === email.toLowerCase()) ?? null;
}

export async function updateMember(
  db: Queryable,
  id: string,
  changes: Partial<Pick<MemberRow, 'name' | 'role' | 'language'>>,
  now: Date,
): Promise<void> {
  await db
    .update(members)
    .set({ ...changes, updatedAt: now })
    .where(eq(members.id, id));
}

/** Names a member who has no name yet, and answers them as they are afterwards. */
export async function fillMemberName(db: Queryable, member: Member, name: string, now: Date): Promise<Member> {
  const filled = await db
    .update(members)
    .set({ name, updatedAt: now })
    .where(and(eq(members.id, member.id), isNull(members.name)))
    .returning();
  return filled.length > 0 ? { ...member, name } : member;
}

/** Someone who was on the team before gets their row back, with the name and language that the invitation leaves out. */
export async function addMember(db: Queryable, invitation: Invitation, now: Date): Promise<Member> {
  const { email, role } = invitation;
  const given = { role, name: invitation.name ?? undefined, language: invitation.language, updatedAt: now };
  const { id, name, language } = only(
    await db
      .insert(members)
      .values({ email, ...given })
      .onConflictDoUpdate({ target: members.email, set: given })
      .returning(),
  );
  return { id, email, name: name ?? email, role, language };
}

/** How many are on the team besides `ADMIN_EMAIL`. It writes nothing. */
export async function countInvited(db: Queryable, { adminEmail }: Config): Promise<number> {
  return db.$count(members, and(isNotNull(members.role), ne(members.email, adminEmail)));
}
