import type { Localized } from './language';
import type { RequestKind } from './requests';
import type { Role } from './roles';

export const AUDIT_MONTHS = 24;

export const AUDIT_KINDS = [
  'sign_in',
  'team',
  'token',
  'webhook',
  'settings',
  'site',
  'export',
  'cv',
  'signed_copy',
  'erasure',
] as const;
export type AuditKind = (typeof AUDIT_KINDS)[number];

/** What the audit log records, and the kind that each action is filtered by. */
export const AUDIT_ACTIONS = {
  'member.signed_in': 'sign_in',
  'member.invited': 'team',
  'member.role_changed': 'team',
  'member.removed': 'team',
  'member.signed_out': 'team',
  'passkey.added': 'sign_in',
  'passkey.removed': 'sign_in',
  'calendar_feed.created': 'sign_in',
  'calendar_feed.revoked': 'sign_in',
  'passkeys.reset': 'team',
  'passkeys.required': 'team',
  'passkeys.optional': 'team',
  'token.created': 'token',
  'token.revoked': 'token',
  'webhook.created': 'webhook',
  'webhook.changed': 'webhook',
  'webhook.rekeyed': 'webhook',
  'webhook.deleted': 'webhook',
  'settings.saved': 'settings',
  'texts.published': 'site',
  'article.published': 'site',
  'article.scheduled': 'site',
  'article.unpublished': 'site',
  'article.deleted': 'site',
  'picture.added': 'site',
  'picture.described': 'site',
  'picture.deleted': 'site',
  'requests.exported': 'export',
  'analytics.exported': 'export',
  'offers.exported': 'export',
  'privacy.exported': 'export',
  'cv.viewed': 'cv',
  'cv.downloaded': 'cv',
  'candidate_file.downloaded': 'cv',
  'signed_copy.added': 'signed_copy',
  'signed_copy.removed': 'signed_copy',
  'signed_copy.restored': 'signed_copy',
  'signed_copy.downloaded': 'signed_copy',
  'company.deleted': 'erasure',
  'company.merged': 'erasure',
  'privacy.erased': 'erasure',
  'requests.deleted': 'erasure',
} as const satisfies Record<string, AuditKind>;
export type AuditAction = keyof typeof AUDIT_ACTIONS;

/** Words from fixed lists, the name of a token or an article, and a webhook's host. Nothing that a customer or a candidate wrote belongs here. */
export type AuditDetails = {
  method?: 'link' | 'oidc' | 'passkey';
  role?: Role;
  formerRole?: Role;
  section?: string;
  page?: string;
  pageName?: Localized;
  requestKind?: RequestKind;
  name?: string;
  readOnly?: boolean;
};
