import type { MemberProfile, ProfileChange } from '@shared/schema';
import { type Member, memberOf } from '../../platform/actor';
import type { Context } from '../../platform/context';
import { advisoryLock, type Queryable, transaction } from '../../platform/database';
import { AppError } from '../../platform/errors';
import { listMembers, updateMember } from '../../platform/members';
import { checkNotStale } from '../../platform/stale-edit';

export function toProfile(member: Member): MemberProfile {
  return { ...member, name: member.name === member.email ? null : member.name };
}

export async function readProfile(db: Queryable, { config, actor }: Context): Promise<MemberProfile> {
  const member = (await listMembers(db, config)).find(({ id }) => id === memberOf(actor)?.id);
  if (!member) throw new AppError('forbidden');
  return toProfile(member);
}

export function saveProfile(ctx: Context, { expected, ...changes }: ProfileChange): Promise<MemberProfile> {
  return transaction(ctx.db, async (tx) => {
    await advisoryLock(tx, 'team');
    const profile = await readProfile(tx, ctx);
    checkNotStale(profile, expected, changes);
    await updateMember(tx, profile.id, changes, ctx.clock.now());
    return readProfile(tx, ctx);
  });
}
