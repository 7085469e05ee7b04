import { BILLING_FIELDS, type BillingData, changedFields } from '@shared/rules/customers';
import { fullName } from '@shared/rules/names';
import { companyPeople, type Membership, type OfferRow } from '@shared/schema';
import { eq } from 'drizzle-orm';
import { billingOf } from '../../intake/billing';
import { lockPerson } from '../../intake/people';
import { companyDomain } from '../../intake/shared-domains';
import type { Context } from '../../platform/context';
import { type Tx, transaction } from '../../platform/database';
import { insertCompany, lockCompanies, updateCompany } from './companies';
import { readMembership } from './membership';

const valuesOf = (billing: BillingData, fields: readonly (keyof BillingData)[]): Record<string, string | null> =>
  Object.fromEntries(fields.map((field) => [field, billing[field]]));

/**
 * Stores what a customer gave on accepting. Anyone may hold an offer's link, so it only fills blanks, and never puts
 * the person in a company that already exists. If it contradicts what is stored, it all waits for a member.
 */
export async function takeBilling(tx: Tx, offer: OfferRow, billing: BillingData, now: Date): Promise<void> {
  const { personId, isDemo } = offer;
  if (!personId || BILLING_FIELDS.every((field) => !billing[field])) return;
  const person = await lockPerson(tx, personId);
  await lockCompanies(tx);
  const company = await billingOf(tx, personId);
  if (!company) {
    const name = billing.name ?? offer.company ?? fullName(offer);
    const { id } = await insertCompany(tx, { ...billing, name, domain: companyDomain(person.email), isDemo }, now);
    await tx.insert(companyPeople).values({ personId, companyId: id });
    return;
  }
  const changed = changedFields(company, billing);
  if (changed.every((field) => !company[field])) return updateCompany(tx, company.id, valuesOf(billing, changed), now);
  await tx
    .update(companyPeople)
    .set({ proposedBilling: billing, proposedAt: now })
    .where(eq(companyPeople.personId, personId));
}

/** Applies or discards what waits. With nothing waiting, it changes nothing. */
export async function decideBilling(ctx: Context, personId: string, apply: boolean): Promise<Membership> {
  await transaction(ctx.db, async (tx) => {
    await lockPerson(tx, personId);
    await lockCompanies(tx);
    const isTheirs = eq(companyPeople.personId, personId);
    const [link] = await tx.select().from(companyPeople).where(isTheirs);
    const [company, billing] = [await billingOf(tx, personId), link?.proposedBilling];
    if (!company || !billing) return;
    if (apply) await updateCompany(tx, company.id, valuesOf(billing, changedFields(company, billing)), ctx.clock.now());
    await tx.update(companyPeople).set({ proposedBilling: null, proposedAt: null }).where(isTheirs);
  });
  return readMembership(ctx, personId);
}
