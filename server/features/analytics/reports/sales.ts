import type { DayRange } from '@shared/rules/day-range';
import type { Day } from '@shared/rules/days';
import type { RevenueFigures } from '@shared/schema';
import { type SQL, sql } from 'drizzle-orm';
import { FIRST_TOUCHES, SALES_REQUESTS } from '../../../intake/attribution';
import type { Db } from '../../../platform/database';
import { instantIn } from './range';

/** Source and campaign are both null when the origin is unknown. */
type Sales = Omit<RevenueFigures, 'visits'> & Record<'source' | 'campaign', string | null>;

const isSpam = (table: string, link: SQL): SQL =>
  sql`coalesce(${link} in (select id from ${sql.identifier(table)} where is_spam), false)`;

/**
 * The current revision of each offer, with the instant at which its first one was sent. To agree with the sales figures,
 * a won offer closes when its deal does, and counts even if its request is marked as spam.
 */
export const CURRENT_OFFERS = sql`(
  select * from (
    select origin, person_id, status, net_cents, valid_until, soc_quote_id, contact_id, appointment_id,
      coalesce(won_at, closed_at) as closed_at, min(sent_at) over (partition by series_id) as first_sent_at
    from offers left join (
      select record_id, closed_at as won_at from deal_links join deals on deals.id = deal_id where kind = 'offer' and stage = 'won'
    ) as deal on record_id = series_id
    where status <> 'draft'
  ) as revision
  where status = 'won' or status <> 'superseded' and not ${isSpam('soc_quotes', sql`soc_quote_id`)}
    and not ${isSpam('contact_requests', sql`contact_id`)} and not ${isSpam('appointments', sql`appointment_id`)})`;

/** Deals won by hand, whose euros are on no offer. */
const WON_WITHOUT_OFFER = sql`(
  select person_id, value_cents, closed_at from deals
  where stage = 'won' and dropped_at is null and value_cents > 0 and not exists (
    select from deal_links join offers on series_id = record_id where deal_id = deals.id and status = 'won'))`;

/**
 * What each origin brought in these days. A person's origin holds from their first request with a visit onwards, so a
 * later visit never claims earlier work. A deleted request has no person, and keeps the origin of its own visit.
 */
export async function readSales(db: Db, range: DayRange, today: Day): Promise<Sales[]> {
  const { rows } = await db.execute<Sales>(sql`
    with touch as ${FIRST_TOUCHES}, events (origin, requests, calls, offers, won, open, cents, by_hand) as (
      select coalesce(touch.touchpoints, conversions.touchpoints), true, false, false, false, false, 0, 0
      from conversions
        left join ${SALES_REQUESTS} as request on request.id = subject_id
        left join touch on touch.person_id = request.person_id and since <= request.created_at
      where not is_spam and conversion_type <> 'application' and ${instantIn(sql`conversions.created_at`, range)}
      union all
      select touchpoints, false, true, false, false, false, 0, 0
      from appointments left join touch on touch.person_id = appointments.person_id and since <= created_at
      where status = 'completed' and not is_spam and ${instantIn(sql`appointment_date`, range)}
      union all
      select origin, false, false, ${instantIn(sql`first_sent_at`, range)},
        status = 'won' and ${instantIn(sql`closed_at`, range)}, status = 'sent' and valid_until >= ${today}, net_cents, 0
      from ${CURRENT_OFFERS} as offer
      union all
      select touchpoints, false, false, false, false, false, 0, value_cents
      from ${WON_WITHOUT_OFFER} as deal left join touch on touch.person_id = deal.person_id and since <= closed_at
      where ${instantIn(sql`closed_at`, range)}
    )
    select origin->>'source' as source, origin->>'campaign' as campaign,
      sum(requests::int)::int as requests, sum(calls::int)::int as "callsHeld", sum(offers::int)::int as offers,
      sum(won::int)::int as "wonOffers", sum(won::int * cents + by_hand)::float8 as "wonCents",
      sum(open::int * cents)::float8 as "openCents"
    from events where requests or calls or offers or won or open or by_hand > 0
    group by 1, 2`);
  return rows;
}
