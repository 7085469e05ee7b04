import { BILLING_FIELDS, BILLING_LABELS, type BillingData } from '@shared/rules/customers';
import { companies, companyPeople, people } from '@shared/schema';
import { and, eq, lt, sql } from 'drizzle-orm';
import { isAmong } from '../../platform/bulk';
import type { Tx } from '../../platform/database';
import type { HeldRow, Scope, TableDeclaration } from '../../platform/declarations/tables';
import { idsIn } from '../../platform/declarations/tables';

/** Nobody works there, and it is no partner. One with a person's tax code is that person, so it never stays as one. */
const IS_UNUSED = sql`not exists (select from company_people where company_id = companies.id)
  and (length(companies.tax_code) = 16
    or not exists (select from companies as referred where referred.referred_by_id = companies.id))`;

async function readCompanies({ tx, subject }: Scope): Promise<HeldRow[]> {
  const rows = await tx
    .select({ company: companies, proposedBilling: companyPeople.proposedBilling })
    .from(companyPeople)
    .innerJoin(companies, eq(companies.id, companyPeople.companyId))
    .where(isAmong(companyPeople.id, idsIn(subject, companyPeople)));
  return rows.map(({ company: { searchText: _text, ...company }, proposedBilling }) => ({
    ...company,
    proposedBilling,
  }));
}

/** A company goes with its last person, as it may be a sole trader's. */
async function eraseLinks({ tx, subject }: Scope): Promise<void> {
  const links = await tx
    .delete(companyPeople)
    .where(isAmong(companyPeople.personId, idsIn(subject, people)))
    .returning();
  const companyIds = links.map(({ companyId }) => companyId);
  await tx.delete(companies).where(and(isAmong(companies.id, companyIds), IS_UNUSED));
}

/** The person who remains keeps their own company, if they have one. */
async function mergeLinks(tx: Tx, from: string, to: string): Promise<void> {
  if (await tx.$count(companyPeople, eq(companyPeople.personId, to))) return;
  await tx.update(companyPeople).set({ personId: to }).where(eq(companyPeople.personId, from));
}

const inWords = (billing: BillingData): string => BILLING_FIELDS.flatMap((field) => billing[field] ?? []).join(', ');

export const customerTables: TableDeclaration[] = [
  {
    table: companyPeople,
    find: (subject) => sql`person_id = any(${subject.people})`,
    merge: mergeLinks,
    copy: {
      section: 'company',
      href: '/admin/customers?id=',
      read: readCompanies,
      labels: { ...BILLING_LABELS, proposedBilling: { it: 'Dati da confermare', en: 'Details to be confirmed' } },
      formats: { proposedBilling: inWords },
    },
    erase: eraseLinks,
    expire: 'Goes with its person.',
  },
  {
    table: companies,
    merge: 'Names no person.',
    copy: 'Copied with the link to its person.',
    erase: 'Goes with the link to its last person.',
    expire: (_ctx, { remove, periods, monthsAgo }) =>
      remove(companies, and(IS_UNUSED, lt(companies.updatedAt, monthsAgo(periods.leadMonths))), (tx, ids) =>
        tx.delete(companies).where(isAmong(companies.id, ids)),
      ),
  },
];
