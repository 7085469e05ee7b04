import { MINUTE_MS } from '@shared/rules/days';

export type Clock = { now(): Date };

export const systemClock: Clock = { now: () => new Date() };

/** How far the clocks of two machines may honestly differ. */
export const CLOCK_SKEW_MS = 5 * MINUTE_MS;

/** A record of the past that is dated after this was written while the clock ran ahead. */
export const latestPlausible = (now: Date): Date => new Date(now.getTime() + CLOCK_SKEW_MS);
