/** From one instant up to another, in milliseconds. */
export type Span = { from: number; to: number };

export type BusyTimes = {
  /** Separate, and in order. */
  spans: Span[];
  /** How many events could not be read, and so block nothing. */
  skippedEvents: number;
  firstSkippedDay: string | null;
};
