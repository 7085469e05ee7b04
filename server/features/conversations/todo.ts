import { requestHref } from '@shared/rules/requests';
import { jobApplications, messages } from '@shared/schema';
import { type SQL, sql } from 'drizzle-orm';
import { isProspect } from '../../intake/prospects';
import { latestCompany } from '../../intake/requests';
import type { TodoMoment, TodoSource } from '../../platform/declarations/todo';
import { FAILED_FIRST_REPLIES, isUnanswered } from './answers';

/** The last unanswered message of each conversation. */
const lastUnanswered = (owner: SQL): SQL => sql`(
  select distinct on (${owner}) id, ${owner}, sent_at, is_demo from (
    select * from messages where ${isUnanswered}
    union all select * from messages where id = any(${FAILED_FIRST_REPLIES})) as waiting
  where ${owner} is not null order by ${owner}, sent_at desc, created_at desc, id desc) as said`;

export function messagesToDo({ ctx }: TodoMoment): TodoSource[] {
  const shared = { group: 'unanswered_messages', at: 'sent_at' } as const;
  return [
    {
      ...shared,
      area: 'sales',
      table: messages,
      rows: sql`select said.*, first_name, last_name from ${lastUnanswered(sql`person_id`)}
        join people on people.id = said.person_id`,
      href: '/admin/people/',
      hrefId: sql`person_id`,
      company: latestCompany(sql`item.person_id`),
      where: isProspect(ctx, sql`item.person_id`),
    },
    {
      ...shared,
      area: 'hiring',
      table: jobApplications,
      rows: sql`select said.*, first_name, last_name, assignee_id, is_spam from ${lastUnanswered(sql`application_id`)}
        join job_applications on job_applications.id = said.application_id`,
      href: requestHref('application', ''),
      hrefId: sql`application_id`,
      company: sql`null`,
      where: sql`not is_spam`,
    },
  ];
}
