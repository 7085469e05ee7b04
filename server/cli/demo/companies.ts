import { companies, companyPeople } from '@shared/schema';
import { sql } from 'drizzle-orm';
import { companyDomain } from '../../intake/shared-domains';
import { idsOf } from '../../platform/bulk';
import type { Tx } from '../../platform/database';

const PARTNERS = ['Studio Esempio Commercialisti', 'Rete Esempio Sistemi S.r.l.'];
const TOWNS = [
  { postalCode: '20121', city: 'Milano', province: 'MI' },
  { postalCode: '10121', city: 'Torino', province: 'TO' },
  { postalCode: '40121', city: 'Bologna', province: 'BO' },
  { postalCode: '35121', city: 'Padova', province: 'PD' },
];

type Found = { name: string; email: string; personIds: string[]; since: string };

/** A company for each that was sent an offer, some of them referred. They get no tax numbers, which could be real. */
export async function addCompanies(tx: Tx, now: Date): Promise<void> {
  const partnerRows = PARTNERS.map((name) => ({ name, isDemo: true, createdAt: new Date(0), updatedAt: now }));
  const partners = idsOf(await tx.insert(companies).values(partnerRows).returning());
  const { rows } = await tx.execute<Found>(sql`
    select company as name, min(email) as email, array_agg(person_id::text) as "personIds", min(created_at) as since
    from (select distinct on (person_id) * from offers where person_id is not null and company is not null
      order by person_id, created_at) as first_offers
    group by company order by since`);
  for (const [index, { name, email, personIds, since }] of rows.entries()) {
    const id = crypto.randomUUID();
    await tx.insert(companies).values({
      id,
      name,
      domain: companyDomain(email),
      address: `Via dell’Esempio ${index + 1}`,
      ...TOWNS[index % TOWNS.length],
      sdiCode: '0000000',
      referredById: partners[index % 5],
      isDemo: true,
      createdAt: new Date(since),
      updatedAt: now,
    });
    await tx.insert(companyPeople).values(personIds.map((personId) => ({ personId, companyId: id })));
  }
}
