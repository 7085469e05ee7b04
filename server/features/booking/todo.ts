import { addDays } from '@shared/rules/days';
import { endOfRomeDay, romeInstant } from '@shared/rules/rome-time';
import type { SQL } from 'drizzle-orm';
import { sql } from 'drizzle-orm';
import { requestTodo } from '../../intake/todo';
import { idsOf } from '../../platform/bulk';
import type { Queryable } from '../../platform/database';
import type { TodoMoment, TodoSource } from '../../platform/declarations/todo';
import { readSettings } from '../../platform/settings';
import { readCallAlerts } from './call-alerts';

const OFFER_DUE_DAYS = 30;

const isOneOf = (ids: string[]): SQL => sql`id = any(${sql.param(ids)})`;

export async function callsToDo(db: Queryable, { now, today }: TodoMoment): Promise<TodoSource[]> {
  const alerts = await readCallAlerts(db, now, (await readSettings(db)).availability);
  const calls = { ...requestTodo('appointment'), at: 'appointment_date' };
  // A later follow-up or a request closed since are next steps too: not every call leads to an offer.
  const hasNoOffer = sql`status = 'completed' and not is_spam and appointment_date >= ${romeInstant(addDays(today, -OFFER_DUE_DAYS))}
    and not exists (
      select from offers where person_id = item.person_id
      and (sent_at >= item.created_at or status = 'sent' and valid_until >= ${today}))
    and not exists (select from people where id = item.person_id
      and follow_up_date > (item.appointment_date at time zone 'Europe/Rome')::date)
    and not exists (
      select from soc_quotes where person_id = item.person_id and status = 'closed' and updated_at >= item.created_at)`;
  return [
    {
      ...calls,
      group: 'calls_today',
      where: sql`status = 'scheduled' and not is_spam and ends_at > ${now}
        and appointment_date between ${romeInstant(today)} and ${endOfRomeDay(today)}`,
      isUnreachable: isOneOf(alerts.unreachable),
    },
    { ...calls, group: 'calls_clashing', where: isOneOf(idsOf(alerts.clashing)) },
    { ...calls, group: 'booking_burst', where: isOneOf(idsOf(alerts.burst)) },
    {
      ...calls,
      group: 'calls_without_outcome',
      where: sql`status = 'scheduled' and not is_spam and appointment_date < ${now} and ends_at <= ${now}`,
    },
    { ...calls, group: 'calls_without_offer', where: sql`not needs_no_offer and ${hasNoOffer}` },
    { ...calls, group: 'dismissed', where: sql`needs_no_offer and ${hasNoOffer}` },
  ];
}
