import { EXPERIENCE_RANGES } from '@shared/rules/careers';
import { NONE } from '@shared/rules/screening';
import { applicationOpinions, jobApplications, type ScreeningQuery } from '@shared/schema';
import { and, eq, isNull, notInArray, or, type SQL, sql } from 'drizzle-orm';
import { type Actor, memberOf } from '../platform/actor';

function isFor(position: string): SQL {
  return position === NONE ? isNull(jobApplications.jobPositionId) : eq(jobApplications.jobPositionId, position);
}

/** The API takes any text as experience. What is not one of the form's ranges counts as none, so no row is unreachable. */
function hasExperience(range: string): SQL | undefined {
  const { experience } = jobApplications;
  return range === NONE
    ? or(isNull(experience), notInArray(experience, [...EXPERIENCE_RANGES]))
    : eq(experience, range);
}

function hasOpinion(actor: Actor, opinion: string): SQL {
  const { applicationId, memberId, verdict } = applicationOpinions;
  const own = sql`select from ${applicationOpinions}
    where ${applicationId} = ${jobApplications.id} and ${memberId} = ${memberOf(actor)?.id ?? null}`;
  return opinion === NONE
    ? sql`not exists (${own} and ${verdict} is not null)`
    : sql`exists (${own} and ${verdict} = ${opinion})`;
}

/** The conditions that only a list of applications has. */
export function screeningFilter(actor: Actor, filter: Partial<ScreeningQuery>): SQL | undefined {
  const { position, experience, opinion } = filter;
  return and(
    position ? isFor(position) : undefined,
    experience ? hasExperience(experience) : undefined,
    opinion ? hasOpinion(actor, opinion) : undefined,
  );
}
