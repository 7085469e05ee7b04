import { isPending } from '@shared/rules/interviews';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiError } from '@/lib/api';
import { usePageHead } from '@/lib/page-head';
import { apiQuery } from '@/lib/query';
import { useCalendarMessages } from '@/ui/calendar/messages';
import { ErrorState, LoadingState } from '@/ui/states';
import { BookedActions } from './booked-actions';
import { ChooseTime } from './choose-time';
import { InterviewFacts } from './interview-facts';
import { useOwnInterviewMessages } from './messages';

/** What the candidate's link opens. */
export function OwnInterview({ token }: { token: string }): ReactNode {
  const t = useOwnInterviewMessages();
  // Loaded now, so that the page doesn't blank while the parts that need these words arrive.
  useCalendarMessages();
  const path = `/api/interview/${encodeURIComponent(token)}` as const;
  // Read again on return, since the tab stays open for days and the recruiter may change the interview meanwhile.
  const { data, error, refetch } = useQuery({ ...apiQuery(path), staleTime: 0, refetchOnWindowFocus: true });
  const status = error instanceof ApiError ? error.status : null;
  const deadEnd = status === 404 ? t.unknown : status === 410 ? t.states.withdrawn : null;
  const interview = deadEnd || data?.state === 'withdrawn' ? undefined : data;
  const words = deadEnd ?? (data && t.states[data.state]);
  usePageHead({ title: words?.title ?? t.title });
  const state = interview?.state;

  return (
    <div className="max-w-3xl">
      <h1 className="type-h2">{words?.title ?? t.title}</h1>
      {words ? (
        <p className="mt-4 text-muted">{words.lead}</p>
      ) : (
        <div className="mt-8">{error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />}</div>
      )}
      {interview && <InterviewFacts interview={interview} />}
      {(state === 'invited' || state === 'cancelled') && <ChooseTime path={path} />}
      {(state === 'upcoming' || state === 'started') && <BookedActions path={path} canChange={state === 'upcoming'} />}
      {state && isPending(state) && <p className="mt-8 text-sm text-muted">{t.keepLink}</p>}
    </div>
  );
}
