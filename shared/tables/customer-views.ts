import * as z from 'zod';
import { DEAL_STAGES } from '../rules/deals';
import { SERVICES } from '../rules/services';

const text = z.string().nullable();
const named = z.object({ id: z.string(), name: z.string() });

const billingView = z.object({
  name: text,
  address: text,
  postalCode: text,
  city: text,
  province: text,
  country: text,
  vatNumber: text,
  taxCode: text,
  sdiCode: text,
  pec: text,
});

export const listedCompanyView = billingView.extend({
  ...named.shape,
  domain: text,
  peopleCount: z.number(),
  wonCents: z.number(),
});
export type ListedCompany = z.output<typeof listedCompanyView>;

const person = z.object({ id: z.string(), firstName: z.string(), lastName: z.string(), email: z.string() });

export const listedPersonView = person.extend({ company: text, lastActivityAt: z.date() });
export type ListedPerson = z.output<typeof listedPersonView>;

export const companyView = listedCompanyView.extend({
  referredBy: named.nullable(),
  people: z.array(person.extend({ proposedBilling: billingView.nullable() })),
  deals: z.array(
    z.object({ id: z.string(), service: z.enum(SERVICES), stage: z.enum(DEAL_STAGES), valueCents: z.number() }),
  ),
  contracts: z.array(
    z.object({ id: z.string(), title: z.string(), endDate: z.string(), yearlyCents: z.number(), isEnded: z.boolean() }),
  ),
  /** The companies that it brought. */
  referred: z.array(named.extend({ wonCents: z.number() })),
});
export type CompanyView = z.output<typeof companyView>;

export const membershipView = z.object({
  company: billingView.extend(named.shape).nullable(),
  proposedBilling: billingView.nullable(),
  /** For a person with no company. Its `companyId` is null when accepting would add one. */
  suggestion: z.object({ companyId: text, name: z.string(), domain: text, colleagues: z.number() }).nullable(),
});
export type Membership = z.output<typeof membershipView>;

export const partnerView = named.extend({ referred: z.number(), customers: z.number(), wonCents: z.number() });
export type Partner = z.output<typeof partnerView>;
