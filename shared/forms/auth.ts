import * as z from 'zod';
import { LANGUAGES } from '../rules/language';
import { ROLES } from '../rules/roles';
import { email } from './fields';

export const loginLinkForm = z.object({ token: z.string().min(1).max(200) });

export const linkRequestForm = z.object({ email, language: z.enum(LANGUAGES).optional() });

export const userView = z.object({
  id: z.string(),
  email: z.string(),
  firstName: z.string().nullable(),
  lastName: z.string().nullable(),
  profileImageUrl: z.string().nullable(),
  /** Whether they are on the team, in any role. */
  isAdmin: z.boolean(),
  member: z.object({ id: z.string(), name: z.string(), role: z.enum(ROLES), language: z.enum(LANGUAGES) }).nullable(),
  /** Whether this session can do nothing else until it has made a passkey. */
  mustEnrolPasskey: z.boolean(),
});
export type UserView = z.output<typeof userView>;

/** `mail` says whether a sign-in link can be asked for by e-mail, and `isLocal` whether the site is not public. */
export const loginOptionsView = z.object({
  oidc: z.boolean(),
  mail: z.boolean(),
  isLocal: z.boolean(),
  /** `off` with OIDC, and `needs_domain` while `PUBLIC_URL` is an IP address. */
  passkeys: z.enum(['off', 'needs_domain', 'optional', 'required']),
});
export type LoginOptions = z.output<typeof loginOptionsView>;

/** `key` names a session to end it, and can't be used to enter it. */
export const sessionView = z.object({
  key: z.string(),
  browser: z.string().nullable(),
  system: z.string().nullable(),
  startedAt: z.date(),
  isCurrent: z.boolean(),
});
export type SessionView = z.output<typeof sessionView>;
