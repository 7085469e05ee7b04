import { query } from '../../tests/support/scratch-cluster';

/**
 * Adds to `fillDesk` a deal for each offer, and more for the newest people up to this number. Every won offer has a
 * contract, and every four people a company.
 */
export async function fillSales(url: string, deals: number): Promise<void> {
  await query(
    url,
    `update offers set closed_at = created_at where status = 'won';
    create temp table leads as
      select gen_random_uuid() as id, row_number() over () as n, * from (
        (select person_id, company, series_id, soc_quote_id, net_cents, created_at,
          case status when 'won' then 'won' else 'offered' end as stage from offers limit ${deals / 2})
        union all
        (select id, null, null, null, floor(random() * 2000000), created_at,
          (array['new', 'qualified', 'lost', 'lost'])[1 + floor(random() * 4)]
        from people order by created_at desc limit ${deals})
      ) as lead limit ${deals};
    insert into deals (id, person_id, company, service, stage, value_cents, stage_at, closed_at, lost_reason, next_step, next_step_date, created_at)
      select id, person_id, company, 'soc', stage, net_cents, created_at, case when stage in ('won', 'lost') then created_at end,
        case when stage = 'lost' then (array['price', 'competitor', 'timing', null])[1 + n % 4] end,
        case when n % 3 = 0 then 'Richiamare' end, case when n % 3 = 0 then created_at::date + 60 end, created_at
      from leads;
    insert into deal_links (record_id, kind, deal_id)
      select series_id, 'offer', id from leads where series_id is not null
      union all select soc_quote_id, 'quote', id from leads where soc_quote_id is not null
      union all select request.id, 'contact', leads.id from contact_requests request join leads using (person_id)
      union all select request.id, 'appointment', leads.id from appointments request join leads using (person_id)
      on conflict do nothing;

    insert into contracts (person_id, offer_id, service, title, start_date, end_date, yearly_cents, ended_at, created_at)
      select person_id, id, 'soc', title, created_at::date, created_at::date + 364, net_cents,
        case when created_at < now() - interval '400 days' then created_at + interval '1 year' end, created_at
      from offers where status = 'won';
    insert into contract_periods (offer_id, contract_id, start_date, end_date, yearly_cents)
      select offer_id, id, start_date, end_date, yearly_cents from contracts;
    insert into companies (name, domain, created_at)
      select initcap(split_part(email, '@', 2)), split_part(email, '@', 2), min(created_at) from people group by 1, 2;
    insert into company_people (person_id, company_id)
      select people.id, companies.id from people join companies on domain = split_part(email, '@', 2);
    update companies set referred_by_id = (select id from companies order by created_at limit 1) where domain like '%77.example'`,
  );
  await query(url, 'vacuum analyze');
}
