/**
 * What a message says has happened. `postponed` is waiting for a new time.
 * `restated` follows a change that was undone, which its reader may or may not have heard of.
 */
export type News = 'confirmed' | 'restated' | 'moved' | 'link_changed' | 'cancelled' | 'postponed';

export type Change = {
  news: News;
  /** The time that the reader last heard of, if it was another. */
  previously?: Date;
  /** A move that also changes how the call takes place. */
  hasNewVenue?: boolean;
};

export const isCalledOff = (news: string): news is 'cancelled' | 'postponed' =>
  news === 'cancelled' || news === 'postponed';
