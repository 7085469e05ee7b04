import * as z from 'zod';
import { LOST_REASONS } from '../rules/deals';

const total = z.object({ count: z.number(), cents: z.number() });
const from = z.string();

export const salesFiguresView = z.object({
  today: z.string(),
  open: total,
  weightedCents: z.number(),
  wonThisMonth: total.extend({ from }),
  wonThisYear: total.extend({ from }),
  recurring: total,
  renewals: total,
  outcomes: z.object({
    from,
    won: z.number(),
    lost: z.number(),
    winPercent: z.number().nullable(),
    lostReasons: z.array(total.extend({ reason: z.enum([...LOST_REASONS, 'unknown']) })),
  }),
});
