import { companyPeople } from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { Feature } from '../../http/feature';
import type { TodoSource } from '../../platform/declarations/todo';
import { takeBilling } from './given-billing';
import { peopleOfMatchingCompanies } from './reading';
import { customerRoutes } from './routes';
import { customerTables } from './tables';

const BILLING_TO_CHECK: TodoSource = {
  group: 'billing_to_check',
  area: 'sales',
  table: companyPeople,
  href: '/admin/customers?id=',
  hrefId: sql`item.company_id`,
  at: 'proposed_at',
  name: sql`(select first_name || ' ' || last_name from people where people.id = item.person_id)`,
  company: sql`(select name from companies where companies.id = item.company_id)`,
  isDemo: sql`(select is_demo from companies where companies.id = item.company_id)`,
  where: sql`proposed_at is not null`,
};

export const customersFeature = {
  tables: customerTables,
  routes: customerRoutes,
  search: { people: peopleOfMatchingCompanies },
  todo: () => [BILLING_TO_CHECK],
  on: { 'offer.billing_given': (tx, _ctx, { offer, billing, at }) => takeBilling(tx, offer, billing, at) },
} satisfies Feature;
