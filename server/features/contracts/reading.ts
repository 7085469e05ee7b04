import { type ContractFilter, contractState, daysLeft } from '@shared/rules/contracts';
import type { Day } from '@shared/rules/days';
import { offerState } from '@shared/rules/offers';
import { romeDay } from '@shared/rules/rome-time';
import {
  type Contract,
  type ContractListed,
  type ContractListQuery,
  type ContractRow,
  contractPeriods,
  contracts,
  contractYearlyCents,
  isContractRenewing,
  isContractRunning,
  offers,
  people,
} from '@shared/schema';
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { renewalOffers } from '../../intake/renewals';
import { idsOf, isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import { only, type Queryable } from '../../platform/database';
import type { PersonLists } from '../../platform/declarations/declaration';
import { found } from '../../platform/errors';
import { type Page, readPage, readRows } from '../../platform/paging';
import { matchesSearch } from '../../platform/search';

const FILTERS: Record<ContractFilter, (today: Day) => SQL> = {
  running: isContractRunning,
  renewing: isContractRenewing,
  lapsed: (today) => sql`ended_at is null and end_date < ${today}`,
  upcoming: (today) => sql`start_date > ${today}`,
  ended: () => sql`ended_at is not null`,
};

/** By the customer's present name, or by what one of its offers says. */
function matching(q: string): SQL {
  return sql`(person_id in (select id from people where ${matchesSearch(people.searchText, q)})
    or id in (select contract_id from contract_periods join offers on offers.id = contract_periods.offer_id
      where ${matchesSearch(offers.searchText, q)}))`;
}

function filterOf({ status, q, personId, offerId }: ContractListQuery, today: Day): SQL | undefined {
  return and(
    status ? FILTERS[status](today) : undefined,
    q ? matching(q) : undefined,
    personId ? eq(contracts.personId, personId) : undefined,
    offerId ? sql`id = (select coalesce(renews_contract_id, series_id) from offers where id = ${offerId})` : undefined,
  );
}

/** An erased customer goes by the name on their offer. */
export async function describeContracts(db: Queryable, rows: ContractRow[], today: Day): Promise<ContractListed[]> {
  if (rows.length === 0) return [];
  const details = await db
    .select({
      id: contracts.id,
      firstName: sql<string>`coalesce(${people.firstName}, ${offers.firstName})`,
      lastName: sql<string>`coalesce(${people.lastName}, ${offers.lastName})`,
      company: offers.company,
      yearlyCents: contractYearlyCents(today),
    })
    .from(contracts)
    .innerJoin(offers, eq(offers.id, contracts.offerId))
    .leftJoin(people, eq(people.id, contracts.personId))
    .where(isAmong(contracts.id, idsOf(rows)));
  const renewals = await renewalOffers(db, idsOf(rows));
  return rows.flatMap((row) => {
    const detail = details.find(({ id }) => id === row.id);
    const offer = renewals.find(({ renewsContractId }) => renewsContractId === row.id);
    const renewal = offer ? { ...offer, state: offerState(offer, today) } : null;
    const standing = { state: contractState(row, today), daysLeft: daysLeft(row.endDate, today) };
    return detail ? { ...row, ...detail, ...standing, renewal } : [];
  });
}

export async function listContracts({ db, clock }: Context, query: ContractListQuery): Promise<Page<ContractListed>> {
  const today = romeDay(clock.now());
  const page = await readPage(db, contracts, filterOf(query, today), query);
  return { ...page, rows: await describeContracts(db, page.rows, today) };
}

export async function totalContracts(
  { db, clock }: Context,
  query: ContractListQuery,
): Promise<{ yearlyCents: number }> {
  const today = romeDay(clock.now());
  const yearlyCents = sql<number>`coalesce(sum(${contractYearlyCents(today)}), 0)`;
  return only(await db.select({ yearlyCents }).from(contracts).where(filterOf(query, today)));
}

export async function readContract({ db, clock }: Context, id: string): Promise<Contract> {
  const rows = await db.select().from(contracts).where(eq(contracts.id, id));
  const contract = found(await describeContracts(db, rows, romeDay(clock.now())));
  const { offerId, contractId, startDate, endDate, yearlyCents } = contractPeriods;
  const periods = await db
    .select({ offerId, startDate, endDate, yearlyCents, number: offers.number, revision: offers.revision })
    .from(contractPeriods)
    .innerJoin(offers, eq(offers.id, offerId))
    .where(eq(contractId, id))
    .orderBy(startDate);
  return { ...contract, periods };
}

export async function readContractsOf({ db, clock }: Context, personId: string, limit: number): Promise<PersonLists> {
  const { rows } = await readRows(db, contracts, eq(contracts.personId, personId), { cursor: null, limit });
  return { contracts: await describeContracts(db, rows, romeDay(clock.now())) };
}
