import type { CalendarFailure } from '@shared/rules/busy-calendars';

export class FeedError extends Error {
  constructor(
    readonly failure: CalendarFailure,
    readonly detail: string | null = null,
  ) {
    super(failure);
  }
}
