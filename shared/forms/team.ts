import * as z from 'zod';
import { LANGUAGES } from '../rules/language';
import { MAX_LENGTH } from '../rules/limits';
import { MAIL_REASONS, MAIL_STATUSES, type MailReason } from '../rules/mail';
import { ROLES } from '../rules/roles';
import { clearable, email, line, optional, withExpected } from './fields';

const role = z.enum(ROLES);
const language = z.enum(LANGUAGES);

export const invitationForm = z.object({
  email,
  role,
  name: optional(line(MAX_LENGTH.name)),
  language: language.optional(),
});
export type Invitation = z.output<typeof invitationForm>;

export const roleForm = withExpected(z.object({ role }));
export type RoleChange = z.output<typeof roleForm>;

export const profileForm = withExpected(
  z.object({ name: clearable(line(MAX_LENGTH.name)), language: language.optional() }),
);
export type ProfileChange = z.output<typeof profileForm>;

/** `name` is null until someone gives one. */
export const profileView = z.object({ id: z.string(), email: z.string(), name: z.string().nullable(), role, language });
export type MemberProfile = z.output<typeof profileView>;

export const teamMemberView = profileView.extend({
  /** An owner whom nobody can change or remove. */
  isAdminEmail: z.boolean(),
  lastSignInAt: z.date().nullable(),
  /** What became of their newest invitation, until they sign in after it. */
  invitation: z
    .object({
      id: z.string(),
      status: z.enum(MAIL_STATUSES),
      reason: z.enum(Object.keys(MAIL_REASONS) as [MailReason, ...MailReason[]]).nullable(),
      createdAt: z.date(),
    })
    .nullable(),
});
export type TeamMember = z.output<typeof teamMemberView>;
