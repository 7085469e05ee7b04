import { type ReactNode, useEffect, useRef } from 'react';
import { ErrorState, LoadingState } from '@/ui/states';
import { DayGrid } from './day-grid';
import { useCalendarMessages } from './messages';
import type { MovingPath } from './schedule';
import { useSchedule } from './schedule';
import { TimeGrid } from './time-grid';

/** A day in Rome, YYYY-MM-DD, and the instant of one of its slots. */
export type SlotChoice = {
  date?: string;
  startsAt?: string;
  /** The admin has been warned that it is not on offer. */
  overrideRules?: boolean;
};

export type SlotPickerProps = { value: SlotChoice; onChange(choice: SlotChoice): void; moving?: MovingPath };

/** Chooses a day, then a free slot. It reads the schedule itself, and lets go of a slot that is no longer free. */
export function SlotPicker({ value, onChange, moving }: SlotPickerProps): ReactNode {
  const t = useCalendarMessages();
  const { data: days, error, refetch } = useSchedule(moving);
  const times = useRef<HTMLDivElement>(null);
  const day = days?.find(({ date, hasRoom }) => hasRoom && date === value.date);

  const isFree = day?.slots.some(({ startsAt, isTaken }) => startsAt === value.startsAt && !isTaken);
  const isLost = Boolean(days && value.startsAt && !isFree);
  useEffect(() => {
    if (isLost) onChange({ date: value.date });
  }, [isLost, onChange, value.date]);

  /** Where the times are below the days, as on a phone, they would otherwise appear out of sight. */
  function revealTimes(): void {
    requestAnimationFrame(() => {
      if (!times.current?.offsetTop) return;
      const behavior = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth';
      times.current.scrollIntoView({ block: 'nearest', behavior });
    });
  }

  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return (
    <div className="@container">
      {/* As tall as a day's nine hours from the start, so that a dialog around it doesn't jump. */}
      <div className="relative grid min-h-122 content-start gap-x-10 gap-y-6 @xl:grid-cols-2 @xl:content-stretch">
        {days ? (
          <>
            <DayGrid days={days} value={day?.date} onChange={(date) => onChange({ date })} onTap={revealTimes} />
            <div ref={times} className="grid min-w-0 scroll-my-4">
              {day ? (
                <TimeGrid
                  day={day}
                  value={value.startsAt}
                  onChange={(startsAt) => onChange({ date: day.date, startsAt })}
                />
              ) : (
                <p className="content-center rounded-panel border border-dashed p-6 text-center text-base text-muted">
                  {days.some(({ hasRoom }) => hasRoom) ? t.dayFirst : t.noDays}
                </p>
              )}
            </div>
          </>
        ) : (
          <div className="col-span-full content-center">
            <LoadingState label={t.loading} />
          </div>
        )}
      </div>
    </div>
  );
}
