import { companies, companyPeople, type Membership, type MembershipForm, people } from '@shared/schema';
import { and, eq, ne, type SQL, sql } from 'drizzle-orm';
import { billingOf } from '../../intake/billing';
import { lockPerson } from '../../intake/people';
import { companyDomain } from '../../intake/shared-domains';
import type { Context } from '../../platform/context';
import { type Queryable, transaction } from '../../platform/database';
import { found } from '../../platform/errors';
import { companyById, companyNamed, insertCompany, lockCompanies, updateCompany } from './companies';

type Person = typeof people.$inferSelect;

const isUnplacedAt = (domain: string): SQL => sql`split_part(people.email, '@', 2) = ${domain}
  and not exists (select from company_people where person_id = people.id)`;

/** The company as they last wrote it, or as the firm did on an offer. */
async function writtenCompany(db: Queryable, personId: string): Promise<string | undefined> {
  const selects = ['offers', 'contact_requests', 'soc_quotes', 'appointments'].map(
    (table) => sql`select company, created_at from ${sql.identifier(table)} where person_id = ${personId}`,
  );
  const { rows } = await db.execute<{ company: string }>(sql`
    select company from (${sql.join(selects, sql` union all `)}) as written
    where company <> '' order by created_at desc limit 1`);
  return rows[0]?.company;
}

async function suggestCompany(db: Queryable, person: Person): Promise<Membership['suggestion']> {
  const domain = companyDomain(person.email);
  const [atDomain] = domain
    ? await db.select().from(companies).where(eq(companies.domain, domain)).orderBy(companies.createdAt).limit(1)
    : [];
  const name = atDomain?.name ?? (await writtenCompany(db, person.id)) ?? domain;
  if (!name) return null;
  const known = atDomain ?? (await companyNamed(db, name));
  const colleagues = domain ? Math.max(0, (await db.$count(people, isUnplacedAt(domain))) - 1) : 0;
  return { companyId: known?.id ?? null, name: known?.name ?? name, domain, colleagues };
}

export async function readMembership({ db }: Context, personId: string): Promise<Membership> {
  const person = found(await db.select().from(people).where(eq(people.id, personId)));
  const [link] = await db.select().from(companyPeople).where(eq(companyPeople.personId, personId));
  const company = await billingOf(db, personId);
  const suggestion = company ? null : await suggestCompany(db, person);
  return { company, proposedBilling: link?.proposedBilling ?? null, suggestion };
}

export async function joinCompany(ctx: Context, personId: string, form: MembershipForm): Promise<Membership> {
  await transaction(ctx.db, async (tx) => {
    const domain = companyDomain((await lockPerson(tx, personId)).email);
    const now = ctx.clock.now();
    await lockCompanies(tx);
    const known = form.companyId ? await companyById(tx, form.companyId) : await companyNamed(tx, form.name);
    // Without their colleagues, they may be an outside adviser, whose domain says nothing about the company.
    const ownDomain = form.withColleagues ? domain : null;
    const company = known ?? (await insertCompany(tx, { name: form.name }, now));
    await updateCompany(tx, company.id, { domain: company.domain ?? ownDomain }, now);
    // Billing data that waits was given for their former company, so it goes with that link.
    await tx
      .delete(companyPeople)
      .where(and(eq(companyPeople.personId, personId), ne(companyPeople.companyId, company.id)));
    await tx.insert(companyPeople).values({ personId, companyId: company.id }).onConflictDoNothing();
    if (!ownDomain) return;
    // A colleague who is being erased or merged is skipped: waiting for them could deadlock.
    await tx.execute(sql`
      insert into company_people (person_id, company_id)
      select id, ${company.id}::uuid from people where ${isUnplacedAt(ownDomain)} for key share skip locked
      on conflict do nothing`);
  });
  return readMembership(ctx, personId);
}

export async function leaveCompany(ctx: Context, personId: string): Promise<Membership> {
  await ctx.db.delete(companyPeople).where(eq(companyPeople.personId, personId));
  return readMembership(ctx, personId);
}
