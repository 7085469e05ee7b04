import { isPending } from '@shared/rules/interviews';
import { fullName } from '@shared/rules/names';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense } from 'react';
import { adminQuery } from '@/lib/admin/query';
import type { RequestOf } from '@/lib/admin/requests';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { useCalendarAdminMessages } from '@/ui/admin/calendar/messages';
import { DrawerSection } from '@/ui/admin/details';
import { Button } from '@/ui/button';
import { ErrorState } from '@/ui/states';
import { type Interview, isBooked, useInterviewStep } from './api';
import { InterviewActions } from './interview-actions';
import { InviteForm } from './invite-form';
import { useInterviewMessages } from './messages';
import { Venue } from './venue';

function Summary({ interview }: { interview: Interview }): ReactNode {
  const t = useInterviewMessages();
  const language = useLanguage();
  const { state, startsAt, minutes, invitedAt, url } = interview;
  const hasTime = startsAt && (isBooked(interview) || state === 'past');
  return (
    <div role="status">
      <p className="font-semibold first-letter:uppercase">
        {hasTime
          ? `${formatDate(startsAt, language, 'full')}, ${formatDate(startsAt, language, 'time')}`
          : state === 'invited' && !url
            ? t.lapsed
            : t.states[state]}
      </p>
      <p className="text-muted">
        {hasTime ? t.states[state] : t.invitedOn(formatDate(invitedAt, language, 'dateTime'))} · {t.minutes(minutes)}
      </p>
    </div>
  );
}

function Clashes({ interview }: { interview: Interview }): ReactNode {
  const t = useInterviewMessages();
  const { warnings } = useCalendarAdminMessages().anyTime;
  const step = useInterviewStep(interview);
  return (
    <div className="border-l-2 border-warning pl-3">
      <p>
        <strong>{interview.clashes.map((clash) => warnings[clash]).join(' ')}</strong> {t.stillExpects}
      </p>
      <Button variant="secondary" size="sm" className="mt-2" busy={step.isPending} onClick={() => step.mutate('keep')}>
        {t.keepTime}
      </Button>
    </div>
  );
}

/** An application's interview, in its drawer. The first invitation goes with the decision, so until then it is left out. */
export function InterviewPanel({ application }: { application: RequestOf<'application'> }): ReactNode {
  const t = useInterviewMessages();
  const language = useLanguage();
  const { id, status, isSpam } = application;
  const { data, error, refetch } = useQuery(adminQuery(`/api/admin/job-applications/${id}/interview`));
  if (!data) return error && status === 'interview' && <ErrorState error={error} onRetry={refetch} />;

  const { interview, earlier } = data;
  const isUndecided = !isSpam && status !== 'accepted' && status !== 'rejected';
  if (!interview && !(isUndecided && status === 'interview')) return null;
  return (
    <DrawerSection title={t.title}>
      <div className="grid grid-cols-1 gap-3 rounded-panel border p-4 text-sm">
        {interview ? <Summary interview={interview} /> : <p className="text-muted">{t.none}</p>}
        {interview && isBooked(interview) && <Venue interview={interview} />}
        <Suspense>{interview && interview.clashes.length > 0 && <Clashes interview={interview} />}</Suspense>
        {interview && <InterviewActions interview={interview} name={fullName(application)} isUndecided={isUndecided} />}
        {isUndecided && !(interview && isPending(interview.state)) && <InviteForm applicationId={id} />}
        {earlier.length > 0 && (
          <p className="text-muted">
            {t.earlier}: {earlier.map((time) => formatDate(time, language, 'dateTime')).join('; ')}
          </p>
        )}
      </div>
    </DrawerSection>
  );
}
