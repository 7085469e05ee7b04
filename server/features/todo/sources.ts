import { addDays, type Day } from '@shared/rules/days';
import { endOfRomeDay, romeInstant } from '@shared/rules/rome-time';
import type { TodoGroup } from '@shared/rules/todo';
import type { CallAlerts } from '@shared/schema';
import { type SQL, sql } from 'drizzle-orm';
import { isProspect } from '../../intake/prospects';

const OFFER_DUE_DAYS = 30;
const EXPIRY_WARNING_DAYS = 7;

export type Moment = { now: Date; today: Day; alerts: CallAlerts };

/** Rows that need a step. `href` is completed by a row's id; the rest are SQL over the row, which is named `item`. */
export type Source = {
  group: TodoGroup | 'dismissed';
  table: string;
  href: string;
  where: SQL;
  /** The column that dates and orders the rows: an instant, or a day in Rome. */
  at: string;
  name?: SQL;
  company?: SQL;
  isUnreachable?: SQL;
  isDemo?: SQL;
};

const isOneOf = (ids: string[]): SQL => sql`id = any(${sql.param(ids)})`;

/** Each condition stops holding when the next step is taken, so only a call that needs no offer is ticked off by hand. */
export function todoSources({ now, today, alerts }: Moment): Source[] {
  const calls = { table: 'appointments', href: '/admin/appointments?id=', at: 'appointment_date' };
  const followUpStart = sql`item.follow_up_date::timestamp at time zone 'Europe/Rome'`;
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
    { ...calls, group: 'calls_clashing', where: isOneOf(alerts.clashing.map(({ id }) => id)) },
    { ...calls, group: 'booking_burst', where: isOneOf(alerts.burst.map(({ id }) => id)) },
    {
      group: 'privacy_requests',
      table: 'privacy_requests',
      href: '/admin/privacy?id=',
      at: 'due_on',
      name: sql`email`,
      company: sql`null`,
      isDemo: sql`false`,
      where: sql`done_at is null`,
    },
    {
      group: 'unanswered',
      table: 'contact_requests',
      href: '/admin/contacts?id=',
      at: 'created_at',
      where: sql`status in ('new', 'in_progress') and not is_spam and imported_at is null`,
    },
    {
      group: 'unanswered',
      table: 'soc_quotes',
      href: '/admin/quotes?id=',
      at: 'created_at',
      where: sql`status in ('pending', 'reviewed') and not is_spam`,
    },
    {
      ...calls,
      group: 'calls_without_outcome',
      where: sql`status = 'scheduled' and not is_spam and appointment_date < ${now} and ends_at <= ${now}`,
    },
    { ...calls, group: 'calls_without_offer', where: sql`not needs_no_offer and ${hasNoOffer}` },
    { ...calls, group: 'dismissed', where: sql`needs_no_offer and ${hasNoOffer}` },
    {
      group: 'offers_expiring',
      table: 'offers',
      href: '/admin/offers/',
      at: 'valid_until',
      where: sql`status = 'sent'
        and valid_until between ${addDays(today, -EXPIRY_WARNING_DAYS)} and ${addDays(today, EXPIRY_WARNING_DAYS)}`,
    },
    {
      group: 'follow_ups',
      table: 'people',
      href: '/admin/people/',
      at: 'follow_up_date',
      company: sql`null`,
      isDemo: sql`exists (
        select from contact_requests where person_id = item.id and is_demo
        union all select from soc_quotes where person_id = item.id and is_demo
        union all select from appointments where person_id = item.id and is_demo)`,
      where: sql`follow_up_date <= ${today} and ${isProspect(sql`item.id`)}
        and not exists (select from offers where person_id = item.id and sent_at >= ${followUpStart})
        and not exists (
          select from appointments where person_id = item.id and status = 'completed' and appointment_date >= ${followUpStart})`,
    },
    {
      group: 'candidates',
      table: 'job_applications',
      href: '/admin/applications?id=',
      at: 'created_at',
      company: sql`null`,
      where: sql`status in ('new', 'reviewed') and not is_spam`,
    },
  ];
}
