import { yearEnd } from '@shared/rules/contracts';
import { seatLine } from '@shared/rules/customers';
import { addDays } from '@shared/rules/days';
import { offerState } from '@shared/rules/offers';
import { romeDay } from '@shared/rules/rome-time';
import { type ContractRow, contracts, type OfferRow } from '@shared/schema';
import { eq, sql } from 'drizzle-orm';
import { billingOf } from '../../intake/billing';
import { byId, findOffer, lockOffer } from '../../intake/offers';
import { lockPeople, lockPerson } from '../../intake/people';
import { renewalOffers } from '../../intake/renewals';
import type { Context } from '../../platform/context';
import { type Tx, transaction } from '../../platform/database';
import { longDate } from '../../platform/dates';
import { AppError, found } from '../../platform/errors';
import { readSettings } from '../../platform/settings';
import { type DraftContent, insertDraft, nextRevision } from './drafts';

const WORDS = {
  it: {
    title: (title: string) => `Rinnovo: ${title}`,
    introduction: (from: string, to: string) => `Rinnovo del servizio per il periodo ${from} – ${to}.`,
  },
  en: {
    title: (title: string) => `Renewal: ${title}`,
    introduction: (from: string, to: string) => `Renewal of the service for the period ${from} – ${to}.`,
  },
};

/** The yearly lines of the last won offer, at its prices, for the customer as they are known today. */
async function renewalOf(tx: Tx, contract: ContractRow, personId: string): Promise<DraftContent> {
  const { firstName, lastName, email } = await lockPerson(tx, personId);
  const last = await findOffer(tx, byId(contract.offerId));
  const { language, service, paymentTerms, serviceTerms, isDemo } = last;
  const billing = await billingOf(tx, personId);
  const startDate = addDays(contract.endDate, 1);
  return {
    ...{ personId, firstName, lastName, email, language, service, paymentTerms, serviceTerms, isDemo },
    company: last.company ?? billing?.name,
    address: (billing && seatLine(billing)) ?? last.address,
    taxId: billing?.vatNumber ?? billing?.taxCode ?? last.taxId,
    renewsContractId: contract.id,
    title: last.renewsContractId ? last.title : WORDS[language].title(last.title),
    introduction: WORDS[language].introduction(longDate(startDate, language), longDate(yearEnd(startDate), language)),
    lines: last.lines.filter(({ billing }) => billing === 'yearly'),
    vatPercent: (await readSettings(tx)).pricing.vatPercent,
    validUntil: contract.endDate,
  };
}

/**
 * A period has one renewal offer, so that it can't be won twice: asking again gives that offer while it is a draft or
 * open, and otherwise its next revision.
 */
export function draftRenewal(ctx: Context, contractId: string): Promise<OfferRow> {
  return transaction(ctx.db, async (tx) => {
    await lockPeople(tx, sql`select person_id from contracts where id = ${contractId}`);
    const contract = found(await tx.select().from(contracts).where(eq(contracts.id, contractId)));
    if (!contract.personId) {
      throw new AppError('conflict', {
        it: 'I dati del cliente sono stati cancellati: per continuare serve una nuova offerta.',
        en: 'The customer’s data has been erased: carrying on takes a new offer.',
      });
    }
    const now = ctx.clock.now();
    const [earlier] = await renewalOffers(tx, [contractId]);
    if (!earlier) return insertDraft(tx, ctx, await renewalOf(tx, contract, contract.personId), now);
    if (offerState(earlier, romeDay(now)) === 'sent') return earlier;
    return nextRevision(tx, ctx, (await lockOffer(tx, byId(earlier.id))).revisions, now);
  });
}
