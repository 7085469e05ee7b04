import { sql } from 'drizzle-orm';
import { type AnyPgColumn, boolean, index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { BillingData } from '../rules/customers';
import { id, moment, searchText, timestamps } from './columns';
import { personId } from './people';

/** A customer, a prospect or a partner. */
export const companies = pgTable(
  'companies',
  {
    id: id(),
    name: text().notNull(),
    /** Of its people's addresses. The firms of one group may share it. */
    domain: text(),
    address: text(),
    postalCode: text(),
    city: text(),
    province: text(),
    country: text(),
    vatNumber: text(),
    taxCode: text(),
    sdiCode: text(),
    pec: text(),
    referredById: uuid().references((): AnyPgColumn => companies.id, { onDelete: 'set null' }),
    isDemo: boolean().notNull().default(false),
    searchText: searchText('name', 'domain', 'city', 'vat_number', 'tax_code', 'pec'),
    ...timestamps(),
  },
  (table) => [
    index('companies_newest').on(table.createdAt, table.id),
    index('companies_domain').on(table.domain),
    index('companies_referrer').on(table.referredById),
    index('companies_search').using('gin', sql`${table.searchText} gin_trgm_ops`),
  ],
);

export type CompanyRow = typeof companies.$inferSelect;

/** Who works where. A person has at most one company. */
export const companyPeople = pgTable(
  'company_people',
  {
    id: id(),
    personId: personId().notNull().unique(),
    companyId: uuid()
      .notNull()
      .references(() => companies.id, { onDelete: 'cascade' }),
    /** What they gave on accepting an offer, when it contradicts the company's data. It waits for a member. */
    proposedBilling: jsonb().$type<BillingData>(),
    proposedAt: moment(),
  },
  (table) => [
    index('company_people_company').on(table.companyId),
    index('company_people_proposed').on(table.proposedAt).where(sql`proposed_at is not null`),
  ],
);
