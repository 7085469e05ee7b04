import * as z from 'zod';
import { LANGUAGES } from '../rules/language';

const localized = z.record(z.enum(LANGUAGES), z.string());

export const launchItemView = z.object({
  id: z.string(),
  /** `confirmed` is an item that would be open, had the owner not accepted it as it stands. */
  state: z.enum(['open', 'confirmed', 'done']),
  title: localized,
  /** How to mend it. */
  advice: localized,
  /** The page where it is mended, or read. */
  href: z.string(),
  /** What the owner declares by confirming. Null if the item can only be mended. */
  confirmation: localized.nullable(),
  /** What is still as supplied: the figures' field names, the certifications' names, the milestones' years. */
  examples: z.array(z.string()),
  /** Where the site says two different things. */
  contradictions: z.array(localized),
});
export type LaunchItem = z.output<typeof launchItemView>;
