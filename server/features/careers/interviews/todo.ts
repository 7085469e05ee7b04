import { DAY_MS } from '@shared/rules/days';
import { endOfRomeDay } from '@shared/rules/rome-time';
import { type SQL, sql } from 'drizzle-orm';
import { requestTodo } from '../../../intake/todo';
import type { Queryable } from '../../../platform/database';
import type { TodoMoment, TodoSource } from '../../../platform/declarations/todo';
import { readSettings } from '../../../platform/settings';
import { type Round, venueOf } from './interview';
import { isToCome, openClashes, readBusy, readRounds } from './reading';

/** How long a candidate has to choose a time before the recruiter is asked to chase them. */
const DAYS_TO_BOOK = 3;

const isOneOf = (rounds: Round[]): SQL =>
  sql`interview_id = any(${sql.param(rounds.map(({ interview }) => interview.id))})`;

export async function interviewsToDo(db: Queryable, { now, today }: TodoMoment): Promise<TodoSource[]> {
  const settings = await readSettings(db);
  const toCome = await readRounds(db, isToCome(now));
  const busy = toCome.length > 0 ? await readBusy(db, now) : [];
  const clashing = toCome.filter(({ interview }) => openClashes(interview, busy, settings.availability).length > 0);
  const unreachable = toCome.filter((round) => !Object.values(venueOf(round, settings)).some(Boolean));
  const source = {
    ...requestTodo('application'),
    rows: sql`select a.id, a.first_name, a.last_name, a.assignee_id, a.is_demo, a.status as application_status,
        i.id as interview_id, i.status, i.starts_at, i.ends_at,
        case i.status when 'cancelled' then i.updated_at else i.invited_at end as waiting_since
      from interviews i join job_applications a on a.id = i.application_id where not a.is_spam`,
    at: 'starts_at',
  };
  return [
    {
      ...source,
      group: 'interviews_today',
      where: sql`status = 'scheduled' and ends_at > ${now} and starts_at <= ${endOfRomeDay(today)}`,
      isUnreachable: isOneOf(unreachable),
    },
    { ...source, group: 'interviews_clashing', where: isOneOf(clashing) },
    {
      ...source,
      group: 'interviews_unbooked',
      where: sql`application_status = 'interview'
        and (status = 'cancelled' or status = 'invited' and waiting_since <= ${new Date(+now - DAYS_TO_BOOK * DAY_MS)})`,
      at: 'waiting_since',
    },
  ];
}
