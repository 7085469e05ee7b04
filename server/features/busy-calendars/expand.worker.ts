import { parentPort, workerData } from 'node:worker_threads';
import type { CalendarFailure } from '@shared/rules/busy-calendars';
import type { BusyTimes, Span } from './busy-times';
import { busyTimes } from './expand';
import { FeedError } from './feed-error';

export type ExpandInput = { content: Uint8Array; window: Span };
export type ExpandOutput = BusyTimes | { failure: CalendarFailure };

function expand({ content, window }: ExpandInput): ExpandOutput {
  try {
    return busyTimes(content, window);
  } catch (error) {
    if (error instanceof FeedError) return { failure: error.failure };
    throw error;
  }
}

parentPort?.postMessage(expand(workerData));
