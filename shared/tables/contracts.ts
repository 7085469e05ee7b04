import { type SQL, sql } from 'drizzle-orm';
import { bigint, boolean, date, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { END_REASONS, RENEWAL_DAYS } from '../rules/contracts';
import { addDays, type Day } from '../rules/days';
import { SERVICES } from '../rules/services';
import { id, moment, timestamps } from './columns';
import { offers } from './offers';
import { people } from './people';

/** Days in Rome, both included, and the yearly lines before IVA. */
const term = () => ({
  startDate: date().notNull(),
  endDate: date().notNull(),
  yearlyCents: bigint({ mode: 'number' }).notNull(),
});

/**
 * A subscription, from the start of its first period to the end of its last. `offerId` and `yearlyCents` are
 * those of the last. It outlives the erasure of its person, as its won offers do.
 */
export const contracts = pgTable(
  'contracts',
  {
    id: id(),
    personId: uuid().references(() => people.id, { onDelete: 'set null' }),
    offerId: uuid()
      .notNull()
      .references(() => offers.id),
    service: text({ enum: SERVICES }).notNull(),
    title: text().notNull(),
    ...term(),
    /** When it was decided not to renew. It still runs to `endDate`. */
    endedAt: moment(),
    /** Null for one that had run out before contracts were kept. */
    endReason: text({ enum: END_REASONS }),
    /** The last call-out made for the present `endDate`: 90, 60 or 30. */
    calledOutDays: integer(),
    isDemo: boolean().notNull().default(false),
    ...timestamps(),
  },
  (table) => [
    index('contracts_newest').on(table.createdAt, table.id),
    index('contracts_by_end').on(table.endDate, table.createdAt, table.id),
    index('contracts_person').on(table.personId),
    index('contracts_offer').on(table.offerId),
  ],
);

export type ContractRow = typeof contracts.$inferSelect;

/** One row for each won offer of a contract. Each starts the day after the one before ends. */
export const contractPeriods = pgTable(
  'contract_periods',
  {
    offerId: uuid()
      .primaryKey()
      .references(() => offers.id),
    contractId: uuid()
      .notNull()
      .references(() => contracts.id, { onDelete: 'cascade' }),
    ...term(),
  },
  (table) => [index('contract_periods_contract').on(table.contractId, table.startDate)],
);

// What follows is SQL over a row of `contracts`, under that name.

/** In force on that day, even if it won't be renewed. */
export const isContractRunning = (today: Day): SQL =>
  sql`(contracts.start_date <= ${today} and contracts.end_date >= ${today})`;

/** Ends within 90 days, and has been neither renewed nor ended. */
export const isContractRenewing = (today: Day): SQL =>
  sql`(contracts.ended_at is null and contracts.end_date between ${today} and ${addDays(today, RENEWAL_DAYS)})`;

/** The yearly value of the period that holds that day, else of the last. A renewal won early counts from its start. */
export const contractYearlyCents = (today: Day): SQL<number> =>
  sql<number>`coalesce((select period.yearly_cents from contract_periods period where period.contract_id = contracts.id
    and ${today} between period.start_date and period.end_date), contracts.yearly_cents)::float8`;
