import { type CompanyRow, companies, companyPeople } from '@shared/schema';
import { eq } from 'drizzle-orm';
import type { Queryable } from '../platform/database';

/** The company of a person, with its billing data. `seatLine` puts its address on one line. */
export async function billingOf(db: Queryable, personId: string | null): Promise<CompanyRow | null> {
  if (!personId) return null;
  const [row] = await db
    .select({ company: companies })
    .from(companyPeople)
    .innerJoin(companies, eq(companies.id, companyPeople.companyId))
    .where(eq(companyPeople.personId, personId));
  return row?.company ?? null;
}
