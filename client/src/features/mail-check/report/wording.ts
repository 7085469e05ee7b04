import type { FindingCode, FindingParams } from '@shared/rules/mail-check/result';

/** A finding's params, each ready to go in a sentence. */
export type Facts = Record<keyof FindingParams, string>;

export type FindingWords = {
  title: string;
  /** What it means, for the owner. */
  meaning: string;
  /** What to do, for their technician. It must make sense with or without a record to publish under it. */
  step?: string;
};

export type Wording = Record<FindingCode, (facts: Facts) => FindingWords>;
