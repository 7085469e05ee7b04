import type { ReactNode } from 'react';
import { ChosenTime } from '@/ui/calendar/chosen-time';
import { MeetingFact, VenueFact } from '@/ui/calendar/meeting-fact';
import type { Interview } from './api';
import { useOwnInterviewMessages } from './messages';

export function InterviewFacts({ interview }: { interview: Interview }): ReactNode {
  const t = useOwnInterviewMessages();
  const { state, startsAt, minutes, position } = interview;
  const isBooked = state === 'upcoming' || state === 'started';
  return (
    <dl className="mt-8 border-t">
      {position && <MeetingFact name={t.position}>{position}</MeetingFact>}
      {startsAt && (
        <MeetingFact name={isBooked ? t.when : t.wasFor}>
          <ChosenTime startsAt={startsAt} className="" />
        </MeetingFact>
      )}
      <MeetingFact name={t.length}>{t.minutes(minutes)}</MeetingFact>
      {isBooked && <VenueFact venue={interview} words={t} />}
    </dl>
  );
}
