import { BILLING_FIELDS } from '@shared/rules/customers';
import { type CompanyForm, type CompanyRow, type Created, companies, companyPeople } from '@shared/schema';
import { searchForm } from '@shared/tables/columns';
import { and, eq, ne, sql } from 'drizzle-orm';
import { createIdempotently } from '../../intake/idempotency';
import { companyDomain } from '../../intake/shared-domains';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { advisoryLock, only, type Queryable, type Tx, transaction } from '../../platform/database';
import { AppError, fieldError, found } from '../../platform/errors';
import { emit } from '../../platform/events';
import { checkNotStale } from '../../platform/stale-edit';

declare module '../../platform/events' {
  interface Events {
    'company.removed': { id: string; how: 'deleted' | 'merged' };
  }
}

type Values = Partial<typeof companies.$inferInsert>;

/** Writers take turns, after locking their person, so that two can't add the same company or merge in a circle. */
export async function lockCompanies(tx: Tx): Promise<void> {
  await advisoryLock(tx, 'companies');
}

export const companyById = async (db: Queryable, id: string): Promise<CompanyRow> =>
  found(await db.select().from(companies).where(eq(companies.id, id)));

/** The oldest with this name, whatever its case, accents and dots. */
export async function companyNamed(db: Queryable, name: string): Promise<CompanyRow | undefined> {
  const isSame = eq(searchForm(companies.name), searchForm(sql`${name}`));
  const [company] = await db.select().from(companies).where(isSame).orderBy(companies.createdAt).limit(1);
  return company;
}

export async function insertCompany(tx: Tx, values: Values & { name: string }, now: Date): Promise<CompanyRow> {
  return only(
    await tx
      .insert(companies)
      .values({ ...values, createdAt: now, updatedAt: now })
      .returning(),
  );
}

export async function updateCompany(tx: Tx, id: string, values: Values, now: Date): Promise<void> {
  await tx
    .update(companies)
    .set({ ...values, updatedAt: now })
    .where(eq(companies.id, id));
}

async function checkIdentity(tx: Tx, { domain, vatNumber }: CompanyForm, stored?: CompanyRow): Promise<void> {
  if (domain && !companyDomain(`@${domain}`)) {
    throw fieldError('invalid', 'domain', {
      it: 'è di un fornitore di posta o di PEC, non di un’azienda sola',
      en: 'it belongs to a mail or PEC provider, not to one company',
    });
  }
  if (!vatNumber || vatNumber === stored?.vatNumber) return;
  const [twin] = await tx.select().from(companies).where(eq(companies.vatNumber, vatNumber)).limit(1);
  if (!twin) return;
  throw fieldError('conflict', 'vatNumber', {
    it: `è già di ${twin.name}. Se è la stessa azienda, unisci le due schede`,
    en: `${twin.name} already has it. If that is the same company, merge the two`,
  });
}

async function referrerId(tx: Tx, name: string | null, ownId: string, now: Date): Promise<string | null> {
  if (!name) return null;
  const { id } = (await companyNamed(tx, name)) ?? (await insertCompany(tx, { name }, now));
  if (id !== ownId) return id;
  throw fieldError('invalid', 'referredBy', { it: 'scegli un’altra azienda', en: 'choose another company' });
}

export function addCompany(ctx: Context, caller: Caller, form: CompanyForm): Promise<Created> {
  return createIdempotently(ctx, caller, async (tx) => {
    const { expected: _read, referredBy, ...values } = form;
    const now = ctx.clock.now();
    await lockCompanies(tx);
    await checkIdentity(tx, form);
    const { id } = await insertCompany(tx, values, now);
    await updateCompany(tx, id, { referredById: await referrerId(tx, referredBy, id, now) }, now);
    return { id };
  });
}

export function saveCompany(ctx: Context, id: string, form: CompanyForm): Promise<Created> {
  return transaction(ctx.db, async (tx) => {
    const { expected, referredBy, ...values } = form;
    const now = ctx.clock.now();
    await lockCompanies(tx);
    const stored = await companyById(tx, id);
    const referrer = stored.referredById ? (await companyById(tx, stored.referredById)).name : null;
    checkNotStale({ ...stored, referredBy: referrer }, expected, form);
    await checkIdentity(tx, form, stored);
    const referredById = referredBy === referrer ? stored.referredById : await referrerId(tx, referredBy, id, now);
    await updateCompany(tx, id, { ...values, referredById }, now);
    return { id };
  });
}

/** The company that remains keeps its own data, and takes from the other what it lacks. */
export function mergeCompany(ctx: Context, id: string, intoId: string): Promise<Created> {
  return transaction(ctx.db, async (tx) => {
    await lockCompanies(tx);
    const [from, into] = [await companyById(tx, id), await companyById(tx, intoId)];
    if (from.id === into.id) {
      throw new AppError('invalid', { it: 'Scegli un’altra azienda.', en: 'Choose another company.' });
    }
    const filled = Object.fromEntries(
      [...BILLING_FIELDS, 'domain' as const].map((field) => [field, into[field] ?? from[field]]),
    );
    const referredById = [into, from]
      .map((company) => company.referredById)
      .find((referrer) => referrer && referrer !== from.id && referrer !== into.id);
    await updateCompany(tx, into.id, { ...filled, referredById: referredById ?? null }, ctx.clock.now());
    await tx.update(companyPeople).set({ companyId: into.id }).where(eq(companyPeople.companyId, id));
    await tx
      .update(companies)
      .set({ referredById: into.id })
      .where(and(eq(companies.referredById, id), ne(companies.id, into.id)));
    await tx.delete(companies).where(eq(companies.id, id));
    await emit(tx, ctx, 'company.removed', { id, how: 'merged', at: ctx.clock.now() });
    return { id: into.id };
  });
}

/** Its people stay, with all that is theirs. */
export function deleteCompany(ctx: Context, id: string): Promise<void> {
  return transaction(ctx.db, async (tx) => {
    await lockCompanies(tx);
    found(await tx.delete(companies).where(eq(companies.id, id)).returning());
    await emit(tx, ctx, 'company.removed', { id, how: 'deleted', at: ctx.clock.now() });
  });
}
