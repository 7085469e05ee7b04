import { VISIT_REACH_MS } from '@shared/rules/analytics';
import type { RequestKind } from '@shared/rules/requests';
import { conversions } from '@shared/schema';
import { desc, eq, type SQL, sql } from 'drizzle-orm';
import { isAmong } from '../../../platform/bulk';
import type { Context } from '../../../platform/context';
import type { Queryable, Tx } from '../../../platform/database';
import type { PersonLists } from '../../../platform/declarations/declaration';
import { readSettings } from '../../../platform/settings';

type Conversion = {
  kind: RequestKind;
  subjectId: string;
  isSpam: boolean;
  sessionId: string | null;
  campaignId: string | null;
  createdAt: Date;
};

const COPY_OF_VISIT = sql`to_jsonb(visits) - '{id,session_id,visitor_id,started_at,last_view_at,last_view_id}'::text[]`;

/** Those of these conversions whose visit is missing or out of date, each with the last visit that its session began before it. */
export function unattributedConversions(which: SQL): SQL {
  return sql`
    select conversions.id, visit.id as visit_id, visit.touchpoints, visit.copy
    from conversions, lateral (
      select id, ${COPY_OF_VISIT} as copy,
        jsonb_build_object('source', source, 'medium', medium, 'campaign', campaign, 'entryPage', entry_page) as touchpoints
      from visits
      where session_id = conversions.session_id and started_at <= conversions.created_at
        and last_view_at > conversions.created_at - make_interval(secs => ${VISIT_REACH_MS / 1000})
      order by started_at desc limit 1
    ) as visit
    where ${which} and conversions.session_id is not null
      and (conversions.source_visit, conversions.visit) is distinct from (visit.id, visit.copy)`;
}

/** Attributes each of these conversions to its visit. Safe to repeat. */
export async function attributeConversions(db: Queryable, which: SQL): Promise<void> {
  await db.execute(sql`
    update conversions as tied set source_visit = found.visit_id, touchpoints = found.touchpoints, visit = found.copy
    from (${unattributedConversions(which)}) as found
    where tied.id = found.id`);
}

/** Brings up to date what conversions hold of these visits, which have changed. */
export async function recopyVisits(tx: Tx, visitIds: string[]): Promise<void> {
  if (visitIds.length === 0) return;
  await tx.execute(sql`
    update conversions set visit = ${COPY_OF_VISIT} from visits
    where visits.id = source_visit and ${isAmong(conversions.sourceVisit, visitIds)}`);
}

/** A visit whose views are still in some process's buffer gets its conversion when they are stored. */
export async function recordConversion(tx: Tx, { kind, ...conversion }: Conversion): Promise<void> {
  const { estimates } = await readSettings(tx);
  const values: Partial<Record<RequestKind, number>> = { contact: estimates.contactCents, quote: estimates.quoteCents };
  await tx.insert(conversions).values({ ...conversion, conversionType: kind, value: values[kind] });
  if (conversion.sessionId) await attributeConversions(tx, eq(conversions.subjectId, conversion.subjectId));
}

/** The visits that led to these requests, newest first. */
export async function readSources({ db }: Context, requestIds: string[]): Promise<PersonLists> {
  const rows = await db
    .select()
    .from(conversions)
    .where(isAmong(conversions.subjectId, requestIds))
    .orderBy(desc(conversions.createdAt));
  return {
    sources: rows.flatMap(({ subjectId, touchpoints }) =>
      subjectId && touchpoints ? [{ subjectId, ...touchpoints }] : [],
    ),
  };
}
