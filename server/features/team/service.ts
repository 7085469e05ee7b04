import { ROLE_NAMES } from '@shared/rules/role-words';
import type { Invitation, RoleChange, TeamMember } from '@shared/schema';
import { createIdempotently } from '../../intake/idempotency';
import { type Member, memberOf } from '../../platform/actor';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { advisoryLock, type Queryable, type Tx, transaction } from '../../platform/database';
import { AppError, found } from '../../platform/errors';
import { emit } from '../../platform/events';
import { addMember, listColleagues, listMembers, updateMember } from '../../platform/members';
import { checkNotStale } from '../../platform/stale-edit';
import { readLastSignIns } from '../../platform/users';
import { dropUnsentInvitation, queueInvitation, readInvitations } from './invitation';
import { toProfile } from './profile';

export async function listTeam(db: Queryable, { config }: Context): Promise<TeamMember[]> {
  const team = await listMembers(db, config);
  const invitations = await readInvitations(db);
  const signIns = await readLastSignIns(
    db,
    team.map(({ email }) => email),
  );
  return team.map((member) => {
    const lastSignInAt = signIns.get(member.email) ?? null;
    const invitation = invitations.get(member.id) ?? null;
    const isAccepted = invitation && lastSignInAt && lastSignInAt >= invitation.createdAt;
    const isAdminEmail = member.email === config.adminEmail;
    return { ...toProfile(member), isAdminEmail, lastSignInAt, invitation: isAccepted ? null : invitation };
  });
}

const readTeamMember = async (db: Queryable, ctx: Context, id: string): Promise<TeamMember> =>
  found((await listTeam(db, ctx)).filter((member) => member.id === id));

/**
 * Changes to the team go one at a time, and the caller is checked again when their turn comes: of two owners who remove
 * each other at once, the second is no longer one.
 */
async function lockTeam(tx: Tx, { config, actor }: Context): Promise<Member[]> {
  await advisoryLock(tx, 'team');
  const team = await listMembers(tx, config);
  if (!team.some(({ id, role }) => id === memberOf(actor)?.id && role === 'owner')) throw new AppError('forbidden');
  return team;
}

function memberIn(team: Member[], id: string): Member {
  const member = team.find((candidate) => candidate.id === id);
  if (member) return member;
  throw new AppError('not_found', {
    it: 'Questa persona non fa parte del team.',
    en: 'This person is not on the team.',
  });
}

function checkChangeable({ config, actor }: Context, { id, email }: Member): void {
  if (email === config.adminEmail) {
    throw new AppError('conflict', {
      it: `${email} è sempre titolare, perché è l’indirizzo in ADMIN_EMAIL. Si cambia solo sul server.`,
      en: `${email} is always an owner, as the address in ADMIN_EMAIL. That can be changed only on the server.`,
    });
  }
  // They could not undo it.
  if (id === memberOf(actor)?.id) {
    throw new AppError('conflict', {
      it: 'Non puoi cambiare il tuo ruolo né rimuoverti dal team: chiedilo a un altro titolare.',
      en: 'You can’t change your own role or remove yourself: ask another owner.',
    });
  }
}

function alreadyOnTeam({ email, role }: Member): AppError {
  const text = {
    it: `${email} fa già parte del team, con il ruolo ${ROLE_NAMES[role].it}.`,
    en: `${email} is already on the team, with the role ${ROLE_NAMES[role].en}.`,
  };
  return new AppError('conflict', text, { field: 'email' });
}

export async function inviteMember(ctx: Context, caller: Caller, invitation: Invitation): Promise<TeamMember> {
  const { id } = await createIdempotently(ctx, caller, async (tx) => {
    const existing = (await lockTeam(tx, ctx)).find(({ email }) => email === invitation.email);
    if (existing) throw alreadyOnTeam(existing);
    const at = ctx.clock.now();
    const member = await addMember(tx, invitation, at);
    await emit(tx, ctx, 'member.invited', { member, at });
    await queueInvitation(tx, ctx, member);
    return { id: member.id };
  });
  return readTeamMember(ctx.db, ctx, id);
}

export async function resendInvitation(ctx: Context, caller: Caller, id: string): Promise<TeamMember> {
  await createIdempotently(ctx, caller, async (tx) => {
    const member = memberIn(await lockTeam(tx, ctx), id);
    if (member.email === ctx.config.adminEmail) throw alreadyOnTeam(member);
    await dropUnsentInvitation(tx, ctx, member);
    await queueInvitation(tx, ctx, member);
    return { id };
  });
  return readTeamMember(ctx.db, ctx, id);
}

export function changeRole(ctx: Context, id: string, { role, expected }: RoleChange): Promise<TeamMember> {
  return transaction(ctx.db, async (tx) => {
    const before = memberIn(await lockTeam(tx, ctx), id);
    if (before.role !== role) {
      checkChangeable(ctx, before);
      checkNotStale(before, expected);
      const at = ctx.clock.now();
      const member = { ...before, role };
      await updateMember(tx, id, { role }, at);
      await emit(tx, ctx, 'member.role_changed', { member, from: before.role, at });
      // An invitation names the role.
      if (await dropUnsentInvitation(tx, ctx, member)) await queueInvitation(tx, ctx, member);
    }
    return readTeamMember(tx, ctx, id);
  });
}

/** Removing someone who has already left changes nothing. */
export function removeMember(ctx: Context, id: string): Promise<void> {
  return transaction(ctx.db, async (tx) => {
    const team = await lockTeam(tx, ctx);
    const { role } = found((await listColleagues(tx, ctx.config)).filter((colleague) => colleague.id === id));
    if (!role) return;
    const member = memberIn(team, id);
    checkChangeable(ctx, member);
    const at = ctx.clock.now();
    await updateMember(tx, id, { role: null }, at);
    await emit(tx, ctx, 'member.removed', { member, at });
  });
}
