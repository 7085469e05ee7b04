import * as z from 'zod';
import { CONTRACT_FILTERS, CONTRACT_STATES, END_REASONS } from '../rules/contracts';
import { OFFER_STATES } from '../rules/offers';
import { SERVICES } from '../rules/services';
import { CONTRACT_SORTS } from '../rules/sorts';
import { listQuery } from './api';
import { clearable, day, optional, recordId, withExpected } from './fields';

/** `offerId` finds the contract that an offer made, continued or would renew. */
export const contractListQuery = listQuery(CONTRACT_FILTERS, CONTRACT_SORTS).and(
  z.object({ personId: optional(recordId), offerId: optional(recordId) }),
);
export type ContractListQuery = z.output<typeof contractListQuery>;

/** A reason ends the contract on its last day, and null takes that back. */
export const contractChangeForm = withExpected(
  z.object({ startDate: day.optional(), endDate: day.optional(), endReason: clearable(z.enum(END_REASONS)) }),
);
export type ContractChangeForm = z.output<typeof contractChangeForm>;

const term = { startDate: z.string(), endDate: z.string(), yearlyCents: z.number() };
const numbered = { number: z.string().nullable(), revision: z.number() };

/** `yearlyCents` is that of today's period, else of the last. */
export const contractRowView = z.object({
  id: z.string(),
  personId: z.string().nullable(),
  firstName: z.string(),
  lastName: z.string(),
  company: z.string().nullable(),
  service: z.enum(SERVICES),
  title: z.string(),
  ...term,
  state: z.enum(CONTRACT_STATES),
  /** Until its last day. Negative once that has passed. */
  daysLeft: z.number(),
  endedAt: z.date().nullable(),
  endReason: z.enum(END_REASONS).nullable(),
  /** The offer for its next period. */
  renewal: z.object({ id: z.string(), ...numbered, state: z.enum(OFFER_STATES) }).nullable(),
  isDemo: z.boolean(),
  createdAt: z.date(),
});
export type ContractListed = z.output<typeof contractRowView>;

export const contractView = contractRowView.extend({
  /** Oldest first. */
  periods: z.array(z.object({ offerId: z.string(), ...numbered, ...term })),
});
export type Contract = z.output<typeof contractView>;

export const contractTotalView = z.object({ yearlyCents: z.number() });
