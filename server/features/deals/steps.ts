import { addDays } from '@shared/rules/days';
import { romeInstant } from '@shared/rules/rome-time';
import { deals } from '@shared/schema';
import { type SQL, sql } from 'drizzle-orm';
import type { TodoMoment, TodoSource } from '../../platform/declarations/todo';

/** How long other groups of Da fare go on listing an expired offer, and a call that led to none. */
const EXPIRED_OFFER_DAYS = 7;
const HELD_CALL_DAYS = 30;

export const IS_IN_PIPELINE = sql`closed_at is null and dropped_at is null and not is_dormant`;

/** The earliest value among a deal's records in one table, which the SQL names `record`. */
function earliest(dealId: SQL, table: string, value: SQL, where: SQL): SQL {
  const key = sql.identifier(table === 'offers' ? 'series_id' : 'id');
  return sql`(select min(${value}) from deal_links join ${sql.identifier(table)} record on record.${key} = record_id
    where deal_id = ${dealId} and ${where})`;
}

export const waitingSince = (dealId: SQL): SQL => sql`least(
  ${earliest(dealId, 'contact_requests', sql`record.created_at`, sql`status in ('new', 'in_progress') and not is_spam`)},
  ${earliest(dealId, 'soc_quotes', sql`record.created_at`, sql`status in ('pending', 'reviewed') and not is_spam`)})`;

export const nextCall = (dealId: SQL): SQL =>
  earliest(dealId, 'appointments', sql`appointment_date`, sql`status = 'scheduled' and not is_spam`);

export const offerDeadline = (dealId: SQL, from: string): SQL =>
  earliest(dealId, 'offers', sql`valid_until`, sql`status = 'sent' and valid_until >= ${from}`);

/** A lead that another group already lists is left out, and so is a renewal, which its contract stands for. */
export function dealsToDo({ ctx, today }: TodoMoment): TodoSource[] {
  const id = sql`item.id`;
  const source = {
    area: 'sales',
    table: deals,
    href: '/admin/deals?id=',
    name: sql`(select first_name || ' ' || last_name from people where people.id = item.person_id)`,
  } as const;
  const isLive = sql`${IS_IN_PIPELINE} and person_id is not null`;
  const followUpDay = sql`(follow_up_date::timestamp at time zone 'Europe/Rome')`;
  const wasContacted = ctx.features.flatMap(({ person }) => person?.wasContacted?.(sql`people.id`, followUpDay) ?? []);
  const hasFollowUp = sql`exists (select from people where people.id = item.person_id and follow_up_date is not null
    and (follow_up_date >= ${today} or not (${sql.join([sql`false`, ...wasContacted], sql` or `)})))`;
  const heldCall = earliest(
    id,
    'appointments',
    sql`appointment_date`,
    sql`status = 'completed' and not is_spam and appointment_date >= ${romeInstant(addDays(today, -HELD_CALL_DAYS))}
      and not exists (select from offers where person_id = record.person_id and sent_at >= record.created_at)`,
  );
  return [
    {
      ...source,
      group: 'deal_steps',
      at: 'next_step_date',
      where: sql`${isLive} and next_step_date <= ${today} and ${waitingSince(id)} is null`,
    },
    {
      ...source,
      group: 'deals_without_step',
      at: 'stage_at',
      where: sql`${isLive} and next_step_date is null and contract_id is null
        and ${waitingSince(id)} is null and ${nextCall(id)} is null and ${heldCall} is null
        and ${offerDeadline(id, addDays(today, -EXPIRED_OFFER_DAYS))} is null and not ${hasFollowUp}`,
    },
  ];
}
