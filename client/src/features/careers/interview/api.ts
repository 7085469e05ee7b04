import type { Json } from '@shared/forms/api';
import type { OwnInterview } from '@shared/forms/interviews';
import { api } from '@/lib/api';
import { type ChangeWords, type MeetingChange, useMeetingChange } from '@/ui/calendar/use-meeting-change';

export type Interview = Json<OwnInterview>;
export type InterviewPath = `/api/interview/${string}`;

export function useOwnChange(path: InterviewPath, words: ChangeWords): MeetingChange<Interview> {
  return useMeetingChange<Interview>(path, words, {
    send: (startsAt) =>
      startsAt ? api(path, { method: 'PATCH', body: { startsAt } }) : api(`${path}/cancel`, { method: 'POST' }),
    // The button that asked may be gone, so reading starts again from the page's new heading.
    onChanged: () =>
      setTimeout(() => {
        document.querySelector('main')?.focus();
        scrollTo(0, 0);
      }),
    // The page's heading says so.
    onGone: () => scrollTo(0, 0),
  });
}
