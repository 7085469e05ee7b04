import { articlePath } from '@shared/rules/articles';
import { localizedPath } from '@shared/rules/language';
import type { CampaignPages } from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { Context } from '../../../platform/context';
import { dayIn, instantIn, isCounted, type ReportRange } from './range';
import { CURRENT_OFFERS } from './sales';

const [IT_PREFIX, EN_PREFIX] = [articlePath(''), localizedPath(articlePath(''), 'en')];

/**
 * What each campaign page brought in these days. Its views are those of every address that it has had. A won offer
 * counts once, for the last page from which its person wrote before it was first sent.
 */
export async function readCampaignPages(ctx: Context, range: ReportRange, limit: number): Promise<CampaignPages> {
  const seesSales = !range.hidden?.includes('contact');
  const { rows } = await ctx.db.execute<Required<CampaignPages[number]>>(sql`
    with figures (id, views, requests, cents) as (
      select article_id, views, 0, 0
      from articles
        join article_addresses on article_id = articles.id
        join daily_traffic on key = case language when 'it' then ${IT_PREFIX} else ${EN_PREFIX} end || slug
      where kind = 'campaign' and dimension = 'page' and ${dayIn(range)}
      union all
      select campaign_id, 0, 1, 0 from conversions
      where campaign_id is not null and ${isCounted(range)} and ${instantIn(sql`created_at`, range)}
      union all
      select campaign_id, 0, 0, net_cents
      from ${CURRENT_OFFERS} as offer, lateral (
        select campaign_id from contact_requests
        where person_id = offer.person_id and campaign_id is not null and not is_spam and created_at <= first_sent_at
        order by created_at desc limit 1
      ) as request
      where ${seesSales} and status = 'won' and ${instantIn(sql`closed_at`, range)}
    )
    select id, sum(views)::float8 as views, sum(requests)::int as requests, sum(cents)::float8 as "wonCents",
      coalesce(
        (select title from article_publications where article_id = figures.id order by language = 'it' desc limit 1),
        (select campaign_title from contact_requests where ${seesSales} and campaign_id = figures.id order by created_at limit 1),
        (select title from article_drafts where article_id = figures.id and published_at is not null order by language = 'it' desc limit 1)
      ) as title
    from figures group by id having sum(views) + sum(requests) + sum(cents) > 0
    order by "wonCents" desc, requests desc, views desc, id limit ${limit}`);
  return seesSales ? rows : rows.map(({ id, title, views }) => ({ id, title, views }));
}
