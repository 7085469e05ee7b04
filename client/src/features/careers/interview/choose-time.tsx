import { type FormEvent, type ReactNode, useState } from 'react';
import { cx } from '@/lib/class-names';
import { Button } from '@/ui/button';
import { ChosenTime } from '@/ui/calendar/chosen-time';
import { type SlotChoice, SlotPicker } from '@/ui/calendar/slot-picker';
import { type InterviewPath, useOwnChange } from './api';
import { useOwnInterviewMessages } from './messages';

/** On the page and not in a dialog, since choosing is what the candidate came for. */
export function ChooseTime({ path }: { path: InterviewPath }): ReactNode {
  const t = useOwnInterviewMessages().book;
  const [choice, setChoice] = useState<SlotChoice>({});
  const book = useOwnChange(path, t);
  const { startsAt } = choice;

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (startsAt && !book.isPending) book.mutate(startsAt);
  }

  return (
    <form className="mt-8" onSubmit={submit}>
      <SlotPicker value={choice} onChange={setChoice} moving={path} />
      <div
        className={cx(
          'mt-6 flex flex-wrap items-center gap-3 border-t bg-bg py-4',
          startsAt && 'above-bottom-bar sticky bottom-(--bottom-bar,0px)',
        )}
      >
        <div role="status" className="min-w-0 grow">
          {startsAt && <ChosenTime startsAt={startsAt} />}
        </div>
        <Button type="submit" className="max-sm:w-full" disabled={!startsAt} busy={book.isPending}>
          {t.confirm}
        </Button>
      </div>
    </form>
  );
}
