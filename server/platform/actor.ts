import type { Language } from '@shared/rules/language';
import { type Area, hasArea, type Role } from '@shared/rules/roles';
import { AppError } from './errors';

/** Someone who is on the team now. `name` is their address until they give one. */
export type Member = { id: string; email: string; name: string; role: Role; language: Language };

/** `roles` are all that its maker has had since making it. */
export type Token = { id: string; name: string; roles: Role[]; readOnly: boolean };

/** Who is behind a call. Jobs and commands are the system, and anyone on a public route is a visitor. */
export type Actor =
  | { type: 'system' }
  | { type: 'visitor' }
  | { type: 'member'; member: Member }
  | { type: 'token'; member: Member; token: Token };

export const SYSTEM: Actor = { type: 'system' };
export const VISITOR: Actor = { type: 'visitor' };

/** Whether the actor may see and change what belongs to this area. A token has only what its maker has had all along. */
export function may(actor: Actor, area: Area): boolean {
  if (actor.type === 'token' && !actor.token.roles.every((role) => hasArea(role, area))) return false;
  return 'member' in actor ? hasArea(actor.member.role, area) : actor.type === 'system';
}

export function memberOf(actor: Actor): Member | null {
  return 'member' in actor ? actor.member : null;
}

/** The member behind a route that only a session may call. */
export function signedInMember(actor: Actor): Member {
  if (actor.type !== 'member') throw new AppError('forbidden');
  return actor.member;
}
