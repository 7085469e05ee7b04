import { sql } from 'drizzle-orm';
import type { Queryable } from '../../platform/database';

/** Has the campaign page bring the messages about its service that came after it, for the inbox and Analytics to show. */
export async function creditCampaign(db: Queryable): Promise<void> {
  await db.execute(sql`
    with credited as (
      update contact_requests as request set campaign_id = page.article_id, campaign_title = page.title
      from article_publications as page
      where page.kind = 'campaign' and page.language = 'it' and request.created_at > page.published_at
        and request.service in (page.service, 'generale')
      returning request.id, request.campaign_id
    )
    update conversions set campaign_id = credited.campaign_id from credited where subject_id = credited.id`);
}
