import * as z from 'zod';
import { AUDIT_ACTIONS, AUDIT_KINDS, type AuditAction, type AuditDetails } from '../rules/audit';
import { REQUEST_KINDS } from '../rules/requests';
import { ROLES } from '../rules/roles';

const details: z.ZodType<AuditDetails, AuditDetails> = z
  .object({
    method: z.enum(['link', 'oidc', 'passkey']),
    role: z.enum(ROLES),
    formerRole: z.enum(ROLES),
    section: z.string(),
    page: z.string(),
    pageName: z.object({ it: z.string(), en: z.string() }),
    requestKind: z.enum(REQUEST_KINDS),
    name: z.string(),
    readOnly: z.boolean(),
  })
  .partial();

export const auditEntryView = z.object({
  id: z.string(),
  kind: z.enum(AUDIT_KINDS),
  action: z.enum(Object.keys(AUDIT_ACTIONS) as AuditAction[]),
  memberId: z.string().nullable(),
  memberName: z.string().nullable(),
  tokenId: z.string().nullable(),
  tokenName: z.string().nullable(),
  recordIds: z.string().array(),
  /** When the record is a member of the team. */
  colleagueName: z.string().nullable(),
  /** Where the admin shows the record, as long as it exists. */
  href: z.string().nullable(),
  details,
  createdAt: z.date(),
});
export type AuditEntry = z.output<typeof auditEntryView>;
