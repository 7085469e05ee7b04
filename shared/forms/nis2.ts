import * as z from 'zod';
import { ACTIVITY_IDS } from '../rules/nis2/activities';
import { NIS2_QUESTIONS, NIS2_RESULTS, REASON_CODES } from '../rules/nis2/assess';
import { SIZES } from '../rules/nis2/size';

const activity = z.enum(ACTIVITY_IDS);
const euros = z.number().min(0).max(1e14).nullable();

/** Null is "don't know". Staff are full-time equivalents, so they need not be whole. */
export const nis2Form = z.object({
  activities: z.array(activity).min(1).max(ACTIVITY_IDS.length).nullable(),
  staff: z.number().min(0).max(10_000_000).nullable(),
  turnover: euros,
  balanceSheet: euros,
  notified: z.literal(['essential', 'important', false]).nullish(),
  groupIt: z.boolean().nullish(),
  supplier: z.boolean().nullish(),
});

export const nis2View = z.object({
  result: z.enum(NIS2_RESULTS),
  size: z.enum(SIZES).nullable(),
  sizeAtLeast: z.enum(SIZES),
  reasons: z.array(z.object({ code: z.enum(REASON_CODES), article: z.string(), activity: activity.optional() })),
  unknowns: z.array(z.enum(NIS2_QUESTIONS)),
  atLeast: z.enum(['supplier', 'important']).optional(),
  rulesDate: z.iso.date(),
});
