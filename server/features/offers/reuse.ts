import type { OfferService } from '@shared/rules/offers';
import { recipientOf } from '@shared/rules/offers';
import { type Created, contracts, type OfferRow } from '@shared/schema';
import { eq } from 'drizzle-orm';
import { createIdempotently } from '../../intake/idempotency';
import { byId, lockOffer } from '../../intake/offers';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { type Tx, transaction } from '../../platform/database';
import { copyAttachments } from './attachments';
import { amounts, checkEditable, insertDraft } from './drafts';
import { templateContent } from './presets/content';
import { refusal } from './refusals';
import { updateOffer } from './store';

/** Fills a draft that has no lines. Text that was already typed stays. */
export function applyTemplate(ctx: Context, id: string, service: OfferService): Promise<Created> {
  return transaction(ctx.db, async (tx) => {
    const { offer } = await lockOffer(tx, byId(id));
    checkEditable(offer);
    if (offer.lines.length > 0) throw refusal('hasLines');
    const content = await templateContent(tx, service, offer);
    for (const text of ['title', 'introduction', 'serviceTerms', 'coverMessage'] as const) {
      const typed = offer[text];
      if (typed) content[text] = typed;
    }
    return updateOffer(tx, id, { ...content, ...amounts(content), version: offer.version + 1 }, ctx.clock.now());
  });
}

/** A copy renews nothing, so a renewal's takes the subject of the contract's first offer. */
async function titleOfCopy(tx: Tx, { title, renewsContractId }: OfferRow): Promise<string> {
  const [contract] = renewsContractId
    ? await tx.select().from(contracts).where(eq(contracts.id, renewsContractId))
    : [];
  return contract?.title ?? title;
}

/** A new offer with the same lines. Another customer gets none of the first one's introduction, message or files. */
export function duplicateOffer(ctx: Context, caller: Caller, id: string, isForSame: boolean): Promise<Created> {
  return createIdempotently(ctx, caller, async (tx) => {
    const { offer } = await lockOffer(tx, byId(id));
    if (isForSame && offer.renewsContractId) throw refusal('copyOfRenewal');
    const title = await titleOfCopy(tx, offer);
    const { service, language, lines, vatPercent, paymentTerms, serviceTerms } = offer;
    const { personId, firstName, lastName, company, address, taxId, isDemo } = offer;
    const { introduction, coverMessage } = isForSame ? offer : await templateContent(tx, service, { language });
    const customer = isForSame
      ? { personId, firstName, lastName, email: recipientOf(offer), company, address, taxId, isDemo }
      : { firstName: '', lastName: '', email: '' };
    const content = { service, language, title, introduction, lines, vatPercent, paymentTerms, serviceTerms };
    const draft = await insertDraft(tx, ctx, { ...customer, ...content, coverMessage }, ctx.clock.now());
    if (isForSame) await copyAttachments(tx, id, draft.id);
    return { id: draft.id };
  });
}
