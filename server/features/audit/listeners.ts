import { isDeepStrictEqual } from 'node:util';
import type { AuditAction, AuditDetails } from '@shared/rules/audit';
import { auditEntries } from '@shared/schema';
import { memberOf } from '../../platform/actor';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import type { Listeners } from '../../platform/events';

async function record(
  tx: Tx,
  { actor, clock }: Context,
  action: AuditAction,
  recordIds: string[],
  details: AuditDetails = {},
): Promise<void> {
  const token = actor.type === 'token' ? actor.token : undefined;
  await tx.insert(auditEntries).values({
    action,
    memberId: memberOf(actor)?.id,
    tokenId: token?.id,
    tokenName: token?.name,
    recordIds,
    details,
    createdAt: clock.now(),
  });
}

export const auditListeners: Listeners = {
  // Until this moment they were a visitor.
  'member.signed_in': (tx, ctx, { member, method }) =>
    record(tx, { ...ctx, actor: { type: 'member', member } }, 'member.signed_in', [], { method }),
  'member.invited': (tx, ctx, { member }) => record(tx, ctx, 'member.invited', [member.id], { role: member.role }),
  'member.role_changed': (tx, ctx, { member, from }) =>
    record(tx, ctx, 'member.role_changed', [member.id], { role: member.role, formerRole: from }),
  'member.removed': (tx, ctx, { member }) => record(tx, ctx, 'member.removed', [member.id]),
  'member.signed_out': (tx, ctx, { memberId }) => record(tx, ctx, 'member.signed_out', [memberId]),
  'passkey.added': (tx, ctx, { passkeyId }) => record(tx, ctx, 'passkey.added', [passkeyId]),
  'passkey.removed': (tx, ctx, { passkeyId }) => record(tx, ctx, 'passkey.removed', [passkeyId]),
  'calendar_feed.changed': (tx, ctx, { memberId, change }) => record(tx, ctx, `calendar_feed.${change}`, [memberId]),
  'passkeys.reset': (tx, ctx, { memberId }) => record(tx, ctx, 'passkeys.reset', [memberId]),
  'passkeys.requirement_changed': (tx, ctx, { required }) =>
    record(tx, ctx, required ? 'passkeys.required' : 'passkeys.optional', []),
  'token.created': (tx, ctx, { token: { id, name, readOnly } }) =>
    record(tx, ctx, 'token.created', [id], { name, readOnly }),
  'token.revoked': (tx, ctx, { token: { id, name } }) => record(tx, ctx, 'token.revoked', [id], { name }),
  'webhook.changed': (tx, ctx, { id, host, change }) => record(tx, ctx, `webhook.${change}`, [id], { name: host }),
  async 'settings.saved'(tx, ctx, { section, before, after }): Promise<void> {
    if (!isDeepStrictEqual(before[section], after[section])) await record(tx, ctx, 'settings.saved', [], { section });
  },
  'proof.changed': (tx, ctx, { list, id }) => record(tx, ctx, 'settings.saved', [id], { section: list }),
  'offer_preset.saved': (tx, ctx, { isPriceList }) =>
    record(tx, ctx, 'settings.saved', [], { section: isPriceList ? 'price-list' : 'offer-templates' }),
  'texts.published': (tx, ctx, { page, pageName }) => record(tx, ctx, 'texts.published', [], { page, pageName }),
  'article.published': (tx, ctx, { id, title, isScheduled }) =>
    record(tx, ctx, isScheduled ? 'article.scheduled' : 'article.published', [id], { name: title }),
  'article.unpublished': (tx, ctx, { id, title }) => record(tx, ctx, 'article.unpublished', [id], { name: title }),
  'article.deleted': (tx, ctx, { id, title }) => record(tx, ctx, 'article.deleted', [id], { name: title }),
  // A file's name or a description may name a person, so neither is kept.
  'picture.changed': (tx, ctx, { id, change }) => record(tx, ctx, `picture.${change}`, [id]),
  'requests.exported': (tx, ctx, { kind }) => record(tx, ctx, 'requests.exported', [], { requestKind: kind }),
  'analytics.exported': (tx, ctx) => record(tx, ctx, 'analytics.exported', []),
  'offers.exported': (tx, ctx) => record(tx, ctx, 'offers.exported', []),
  'privacy.exported': (tx, ctx, { requestIds }) => record(tx, ctx, 'privacy.exported', requestIds),
  'cv.viewed': (tx, ctx, { applicationId }) => record(tx, ctx, 'cv.viewed', [applicationId]),
  'cv.downloaded': (tx, ctx, { applicationId }) => record(tx, ctx, 'cv.downloaded', [applicationId]),
  'candidate_file.downloaded': (tx, ctx, { applicationId }) =>
    record(tx, ctx, 'candidate_file.downloaded', [applicationId]),
  'signed_copy.handled': (tx, ctx, { offer, action }) =>
    record(tx, ctx, `signed_copy.${action}`, [offer.id], { name: offer.number ?? undefined }),
  'company.removed': (tx, ctx, { id, how }) => record(tx, ctx, `company.${how}`, [id]),
  'privacy.erased': (tx, ctx, { requestId }) => record(tx, ctx, 'privacy.erased', [requestId]),
  'requests.deleted': (tx, ctx, { kind, ids }) => record(tx, ctx, 'requests.deleted', ids, { requestKind: kind }),
};
