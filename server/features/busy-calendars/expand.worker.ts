import { parentPort, workerData } from 'node:worker_threads';
import type { CalendarFailure } from '@shared/rules/busy-calendars';
import { busySpans, type Span } from './expand';
import { FeedError } from './feed-error';

export type ExpandInput = { content: Uint8Array; window: Span };
export type ExpandOutput = { spans: Span[] } | { failure: CalendarFailure; detail: string | null };

function expand({ content, window }: ExpandInput): ExpandOutput {
  try {
    return { spans: busySpans(content, window) };
  } catch (error) {
    const { failure, detail } = error instanceof FeedError ? error : new FeedError('not_a_calendar');
    return { failure, detail };
  }
}

parentPort?.postMessage(expand(workerData));
