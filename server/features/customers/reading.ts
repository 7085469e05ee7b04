import { romeDay } from '@shared/rules/rome-time';
import type {
  CompanyListQuery,
  CompanyView,
  ListedCompany,
  ListedPerson,
  Partner,
  PeopleListQuery,
} from '@shared/schema';
import {
  type CompanyRow,
  companies,
  companyPeople,
  contracts,
  contractYearlyCents,
  deals,
  people,
} from '@shared/schema';
import { and, desc, eq, isNull, not, type SQL, sql } from 'drizzle-orm';
import { idsOf, isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import type { Queryable } from '../../platform/database';
import { found } from '../../platform/errors';
import { type Page, readPage } from '../../platform/paging';
import { matchesSearch } from '../../platform/search';

const MAX_LISTED = 200;

const IS_WON = sql`deals.stage = 'won' and deals.dropped_at is null`;
const WON_DEALS = sql`company_people join deals on deals.person_id = company_people.person_id
  where company_people.company_id = companies.id and ${IS_WON}`;
const IS_CUSTOMER = sql`exists (select from ${WON_DEALS})`;
const WON_CENTS = sql<number>`(select coalesce(sum(deals.value_cents), 0)::float8 from ${WON_DEALS})`;
const PEOPLE_COUNT = sql<number>`(select count(*)::int from company_people where company_id = companies.id)`;

async function withTotals(db: Queryable, rows: CompanyRow[]): Promise<ListedCompany[]> {
  const totals = await db
    .select({ id: companies.id, wonCents: WON_CENTS, peopleCount: PEOPLE_COUNT })
    .from(companies)
    .where(isAmong(companies.id, idsOf(rows)));
  const byId = new Map(totals.map((row) => [row.id, row]));
  return rows.map((row) => ({ ...row, wonCents: 0, peopleCount: 0, ...byId.get(row.id) }));
}

export async function listCompanies({ db }: Context, query: CompanyListQuery): Promise<Page<ListedCompany>> {
  const ofStatus = query.status ? { customer: IS_CUSTOMER, prospect: not(IS_CUSTOMER) }[query.status] : undefined;
  const page = await readPage(db, companies, and(matchesSearch(companies.searchText, query.q), ofStatus), query);
  return { ...page, rows: await withTotals(db, page.rows) };
}

const PEOPLE_FILTERS: Record<NonNullable<PeopleListQuery['status']>, SQL> = {
  customer: sql`exists (select from deals where deals.person_id = people.id and ${IS_WON})`,
  no_company: sql`not exists (select from company_people where person_id = people.id)`,
};

export async function listPeople({ db }: Context, query: PeopleListQuery): Promise<Page<ListedPerson>> {
  const filter = and(
    matchesSearch(people.searchText, query.q),
    query.status ? PEOPLE_FILTERS[query.status] : undefined,
  );
  const page = await readPage(db, people, filter, query);
  const links = await db
    .select({ personId: companyPeople.personId, name: companies.name })
    .from(companyPeople)
    .innerJoin(companies, eq(companies.id, companyPeople.companyId))
    .where(isAmong(companyPeople.personId, idsOf(page.rows)));
  const names = new Map(links.map(({ personId, name }) => [personId, name]));
  return { ...page, rows: page.rows.map((person) => ({ ...person, company: names.get(person.id) ?? null })) };
}

export async function readCompany({ db, clock }: Context, id: string): Promise<CompanyView> {
  const company = found(await db.select().from(companies).where(eq(companies.id, id)));
  const isTheirs = eq(companyPeople.companyId, id);
  const { firstName, lastName, email } = people;
  const [referredBy = null] = company.referredById
    ? await db.select().from(companies).where(eq(companies.id, company.referredById))
    : [];
  const { title, endDate } = contracts;
  const today = romeDay(clock.now());
  const isEnded = sql<boolean>`${endDate} < ${today}`;
  return {
    ...found(await withTotals(db, [company])),
    referredBy,
    people: await db
      .select({ id: people.id, firstName, lastName, email, proposedBilling: companyPeople.proposedBilling })
      .from(companyPeople)
      .innerJoin(people, eq(people.id, companyPeople.personId))
      .where(isTheirs)
      .orderBy(desc(people.lastActivityAt))
      .limit(MAX_LISTED),
    deals: await db
      .select({ id: deals.id, service: deals.service, stage: deals.stage, valueCents: deals.valueCents })
      .from(deals)
      .innerJoin(companyPeople, eq(companyPeople.personId, deals.personId))
      .where(and(isTheirs, isNull(deals.droppedAt)))
      .orderBy(desc(deals.createdAt))
      .limit(MAX_LISTED),
    contracts: await db
      .select({ id: contracts.id, title, endDate, yearlyCents: contractYearlyCents(today), isEnded })
      .from(contracts)
      .innerJoin(companyPeople, eq(companyPeople.personId, contracts.personId))
      .where(isTheirs)
      .orderBy(desc(endDate))
      .limit(MAX_LISTED),
    referred: await db
      .select({ id: companies.id, name: companies.name, wonCents: WON_CENTS })
      .from(companies)
      .where(eq(companies.referredById, id))
      .orderBy(desc(WON_CENTS), companies.name),
  };
}

/** Every company that referred another, with what those have bought. The most euros come first. */
export async function listPartners({ db }: Context): Promise<Partner[]> {
  const { rows } = await db.execute<Partner>(sql`
    select partner.id, partner.name, count(*)::int as referred,
      count(*) filter (where ${IS_CUSTOMER})::int as customers, sum(${WON_CENTS}) as "wonCents"
    from companies join companies as partner on partner.id = companies.referred_by_id
    group by partner.id order by "wonCents" desc, partner.name`);
  return rows;
}

export function peopleOfMatchingCompanies(q: string, limit: number): SQL {
  return sql`
    select person_id, name, concat_ws(' · ', name, city, vat_number, tax_code, pec), created_at
    from companies join company_people on company_id = companies.id
    where ${matchesSearch(companies.searchText, q)} order by created_at desc limit ${limit}`;
}
