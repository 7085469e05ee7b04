import { invitationUid } from '@shared/rules/busy-calendars';
import { DAY_MS } from '@shared/rules/days';
import { hasArea } from '@shared/rules/roles';
import ical, { ICalCalendarMethod, ICalEventStatus, ICalEventTransparency } from 'ical-generator';
import { withoutMarkup } from '../../intake/calendar/invitation';
import type { Member } from '../../platform/actor';
import type { Context } from '../../platform/context';
import { listMembers } from '../../platform/members';
import { readSettings } from '../../platform/settings';
import { callsSince, interviewsSince } from './meetings';

const DAYS_BACK = 30;

/** A hint, which each calendar program follows or not. */
const REFRESH_SECONDS = 15 * 60;

const WORDS = {
  it: { call: 'Consulenza con', interview: 'Colloquio con', assignee: 'Se ne occupa' },
  en: { call: 'Consultation with', interview: 'Interview with', assignee: 'Assigned to' },
};

/** The meetings that a member may see, in their language. One that is called off or erased is simply no longer in it. */
export async function writeCalendar({ db, config, clock }: Context, { role, language }: Member): Promise<string> {
  const t = WORDS[language];
  const now = clock.now();
  const since = new Date(+now - DAYS_BACK * DAY_MS);
  const { company, availability } = await readSettings(db);
  const team = await listMembers(db, config);
  const meetings = [
    ...(hasArea(role, 'sales') ? await callsSince(db, since, language) : []),
    ...(hasArea(role, 'hiring') ? await interviewsSince(db, since, language) : []),
  ].sort((a, b) => +a.startsAt - +b.startsAt);

  const calendar = ical({
    method: ICalCalendarMethod.PUBLISH,
    prodId: '//Bastione//Feed//EN',
    name: company.brand,
    ttl: REFRESH_SECONDS,
  });
  for (const meeting of meetings) {
    const url = config.publicUrl + meeting.href;
    const assignee = team.find(({ id }) => id === meeting.assigneeId);
    const lines = [meeting.topic, assignee && `${t.assignee}: ${assignee.name}`, url];
    calendar.createEvent({
      // If the feed comes back as a busy calendar, this UID keeps a meeting from blocking its own slot.
      id: invitationUid(meeting.id),
      // So does this, where a program has changed the UID. Nor is a member busy during a colleague's meeting.
      transparency: ICalEventTransparency.TRANSPARENT,
      sequence: meeting.inviteSequence ?? 0,
      stamp: now,
      start: meeting.startsAt,
      end: meeting.endsAt,
      status: ICalEventStatus.CONFIRMED,
      summary: `${t[meeting.kind]} ${meeting.guest}`,
      description: withoutMarkup(lines.filter(Boolean).join('\n')),
      location: meeting.meetingLink ?? availability.meetingLink,
      url,
    });
  }
  return `${calendar.toString()}\r\n`;
}
