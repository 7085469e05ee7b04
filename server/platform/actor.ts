import type { Language } from '@shared/rules/language';
import { type Area, hasArea, type Role } from '@shared/rules/roles';

/** Someone who is on the team now. `name` is their address until they give one. */
export type Member = { id: string; email: string; name: string; role: Role; language: Language };

/** Who is behind a call. Jobs and commands are the system, and anyone on a public route is a visitor. */
export type Actor = { type: 'system' } | { type: 'visitor' } | { type: 'member'; member: Member };

export const SYSTEM: Actor = { type: 'system' };
export const VISITOR: Actor = { type: 'visitor' };

/** Whether the actor may see and change what belongs to this area. */
export function may(actor: Actor, area: Area): boolean {
  return 'member' in actor ? hasArea(actor.member.role, area) : actor.type === 'system';
}

export function memberOf(actor: Actor): Member | null {
  return 'member' in actor ? actor.member : null;
}
