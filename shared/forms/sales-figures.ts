import * as z from 'zod';
import { LOST_REASONS } from '../rules/deals';

const total = z.object({ count: z.number(), cents: z.number() });
/** The first day in Rome of a period that ends today. */
const from = z.string();

export const salesFiguresView = z.object({
  today: z.string(),
  open: total,
  weightedCents: z.number(),
  wonThisMonth: total.extend({ from }),
  wonThisYear: total.extend({ from }),
  recurring: total,
  renewals: total,
  /** The deals closed in the last 365 days. `winPercent` is null when there are none. */
  outcomes: z.object({
    from,
    won: z.number(),
    lost: z.number(),
    winPercent: z.number().nullable(),
    /** The commonest first. */
    lostReasons: z.array(total.extend({ reason: z.enum([...LOST_REASONS, 'unknown']) })),
  }),
});
export type SalesFigures = z.output<typeof salesFiguresView>;
