import { positionName } from '@shared/rules/careers';
import type { Language } from '@shared/rules/language';
import { fullName, nameWithCompany } from '@shared/rules/names';
import type { Period } from '@shared/rules/period';
import { requestHref } from '@shared/rules/requests';
import { SERVICE_NAMES } from '@shared/rules/services';
import { appointments, interviews, jobApplications, people } from '@shared/schema';
import { and, eq, gt } from 'drizzle-orm';
import { holdsSlot } from '../../intake/calendar/availability';
import type { Queryable } from '../../platform/database';

/** All that a feed tells of a call or an interview. Contacts and notes stay behind sign-in, at `href`. */
export type Meeting = Period & {
  id: string;
  kind: 'call' | 'interview';
  guest: string;
  topic: string;
  meetingLink: string | null;
  assigneeId: string | null;
  inviteSequence: number | null;
  href: string;
};

export async function callsSince(db: Queryable, since: Date, language: Language): Promise<Meeting[]> {
  const calls = await db
    .select({ call: appointments, assigneeId: people.assigneeId })
    .from(appointments)
    .leftJoin(people, eq(people.id, appointments.personId))
    .where(and(holdsSlot, gt(appointments.appointmentDate, since)));
  return calls.map(({ call, assigneeId }) => ({
    id: call.id,
    kind: 'call',
    guest: nameWithCompany(call),
    topic: SERVICE_NAMES[call.serviceType][language],
    startsAt: call.appointmentDate,
    endsAt: call.endsAt,
    meetingLink: call.meetingLink,
    assigneeId,
    inviteSequence: call.inviteSequence,
    href: requestHref('appointment', call.id),
  }));
}

export async function interviewsSince(db: Queryable, since: Date, language: Language): Promise<Meeting[]> {
  const { id, applicationId, startsAt, endsAt, meetingLink, inviteSequence } = interviews;
  const { firstName, lastName, position, assigneeId } = jobApplications;
  const rows = await db
    .select({
      interview: { id, startsAt, endsAt, meetingLink, inviteSequence },
      candidate: { id: jobApplications.id, firstName, lastName, position, assigneeId },
    })
    .from(interviews)
    .innerJoin(jobApplications, eq(jobApplications.id, applicationId))
    .where(and(eq(interviews.status, 'scheduled'), gt(startsAt, since), eq(jobApplications.isSpam, false)));
  return rows.flatMap(({ interview: { startsAt, endsAt, ...interview }, candidate }): Meeting | [] => {
    if (!startsAt || !endsAt) return [];
    return {
      ...interview,
      startsAt,
      endsAt,
      kind: 'interview',
      guest: fullName(candidate),
      topic: positionName(candidate.position, language),
      assigneeId: candidate.assigneeId,
      href: requestHref('application', candidate.id),
    };
  });
}
