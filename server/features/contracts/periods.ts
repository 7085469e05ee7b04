import { yearEnd } from '@shared/rules/contracts';
import { addDays } from '@shared/rules/days';
import { romeDay } from '@shared/rules/rome-time';
import { contractPeriods, contracts, type OfferRow, offers } from '@shared/schema';
import { eq } from 'drizzle-orm';
import { only, type Tx } from '../../platform/database';
import { AppError } from '../../platform/errors';
import { supersedeMail } from '../../platform/mail/outbox';
import { CALL_OUT_MAIL, lockContract, periodsOf, updateContract } from './store';

/** A contract takes the id of its first offer's series, so that a win which is undone and redone keeps its renewal. */
const contractIdOf = (offer: OfferRow): string => offer.renewsContractId ?? offer.seriesId;

/** A won offer's yearly lines start a contract today, or continue one from the day after its end. */
export async function addPeriod(tx: Tx, offer: OfferRow, now: Date): Promise<void> {
  if (!offer.lines.some(({ billing }) => billing === 'yearly')) return;
  const id = contractIdOf(offer);
  const [contract] = await lockContract(tx, id);
  if (await tx.$count(contractPeriods, eq(contractPeriods.offerId, offer.id))) return;

  const startDate = contract ? addDays(contract.endDate, 1) : romeDay(now);
  const latest = { offerId: offer.id, endDate: yearEnd(startDate), yearlyCents: offer.laterYearsCents };
  if (contract) {
    await updateContract(tx, contract, { ...latest, endedAt: null, endReason: null }, now);
  } else {
    const { personId, service, title, isDemo } = offer;
    await tx
      .insert(contracts)
      .values({ id, personId, service, title, isDemo, startDate, ...latest, createdAt: now, updatedAt: now });
  }
  await tx.insert(contractPeriods).values({ contractId: id, startDate, ...latest });
}

/** Undoes `addPeriod`. Only the last period can go, since any other would leave a gap. */
export async function removePeriod(tx: Tx, offer: OfferRow, now: Date): Promise<void> {
  const [contract] = await lockContract(tx, contractIdOf(offer));
  const periods = contract ? await periodsOf(tx, contract) : [];
  if (!contract || !periods.some(({ offerId }) => offerId === offer.id)) return;
  if (contract.offerId !== offer.id) {
    const { number } = only(await tx.select().from(offers).where(eq(offers.id, contract.offerId)));
    throw new AppError('conflict', {
      it: `Il contratto di questa offerta è già stato rinnovato: prima annulla l’esito dell’offerta ${number}.`,
      en: `This offer’s contract has since been renewed: first undo the outcome of offer ${number}.`,
    });
  }

  const previous = periods.at(-2);
  if (!previous) {
    await supersedeMail(tx, offer.id, [CALL_OUT_MAIL], now);
    await tx.delete(contracts).where(eq(contracts.id, contract.id));
    return;
  }
  await tx.delete(contractPeriods).where(eq(contractPeriods.offerId, offer.id));
  const { offerId, endDate, yearlyCents } = previous;
  await updateContract(tx, contract, { offerId, endDate, yearlyCents }, now);
}
