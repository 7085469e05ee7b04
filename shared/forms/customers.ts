import * as z from 'zod';
import { listQuery } from './api';
import { billingFields, checkBilling } from './billing';
import { company, line, optional, recordId, withExpected } from './fields';
import { problem } from './issues';

/** People paste a site's address or somebody's email as often as they type a domain. */
const domain = line(253)
  .overwrite((text) => text.toLowerCase().replace(/^(https?:\/\/|.*@)?(www\.)?|\/.*$/g, ''))
  .refine(
    (text) => /^([a-z\d-]+\.)+[a-z][a-z\d-]+$/.test(text),
    problem({ it: 'scrivi un dominio come azienda.it', en: 'enter a domain such as example.com' }),
  );

export const companyForm = withExpected(
  z.object({
    ...billingFields,
    name: company.min(1),
    domain: optional(domain),
    /** The name of a company. One that is not known yet is added. */
    referredBy: optional(company),
  }),
).superRefine(checkBilling);
export type CompanyForm = z.output<typeof companyForm>;

export const companyMergeForm = z.object({ intoId: recordId });

export const membershipForm = z.object({
  /** Without it, the company with this name is taken, or added. */
  companyId: recordId.optional(),
  name: company.min(1),
  /** Also takes everyone at the same domain who has no company. */
  withColleagues: z.boolean().default(false),
});
export type MembershipForm = z.output<typeof membershipForm>;

export const billingDecisionForm = z.object({ apply: z.boolean() });

export const companyListQuery = listQuery(['customer', 'prospect']);
export type CompanyListQuery = z.output<typeof companyListQuery>;

export const peopleListQuery = listQuery(['customer', 'no_company']);
export type PeopleListQuery = z.output<typeof peopleListQuery>;
