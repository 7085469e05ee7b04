import { RENEWAL_DAYS } from '@shared/rules/contracts';
import { addDays } from '@shared/rules/days';
import { contracts } from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { Feature } from '../../http/feature';
import { callOutRenewals } from './call-outs';
import { contractListeners } from './listeners';
import { readContractsOf } from './reading';
import { contractRoutes } from './routes';
import { contractTables } from './tables';

export const contractsFeature = {
  tables: contractTables,
  routes: contractRoutes,
  jobs: [callOutRenewals],
  on: contractListeners,
  todo: (_db, { today }) => [
    {
      group: 'renewals',
      area: 'sales',
      table: contracts,
      href: '/admin/contracts?id=',
      at: 'end_date',
      where: sql`ended_at is null and person_id is not null and end_date <= ${addDays(today, RENEWAL_DAYS)}`,
      name: sql`(select first_name || ' ' || last_name from people where people.id = item.person_id)`,
      company: sql`(select company from offers where offers.id = item.offer_id)`,
    },
  ],
  person: {
    readLists: readContractsOf,
    // A contract that ran out with no decision may still be renewed late, so it keeps its customer a little longer.
    isActive: (personId, _since, today) =>
      sql`exists (select from contracts where person_id = ${personId}
        and (end_date >= ${today} or ended_at is null and end_date >= ${addDays(today, -RENEWAL_DAYS)}))`,
  },
} satisfies Feature;
