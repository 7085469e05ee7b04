import type { Localized } from './language';
import type { ApplicationStatus } from './statuses';

/** A member's opinion of a candidate, in the order of the keys 1, 2 and 3. */
export const VERDICTS = ['yes', 'maybe', 'no'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const VERDICT_NAMES: Record<Verdict, Localized> = {
  yes: { it: 'Sì', en: 'Yes' },
  maybe: { it: 'Forse', en: 'Maybe' },
  no: { it: 'No', en: 'No' },
};

export const MAX_OPINION_NOTE = 1000;

/** Neither accepted nor rejected yet. */
export const AWAITING_STATUSES = ['new', 'reviewed', 'interview'] as const satisfies ApplicationStatus[];

/** As the value of a filter: no position, no stated experience, or no opinion yet. */
export const NONE = 'none';

export const JOB_FEED_PATH = '/jobs.xml';
