import { idempotencyRecords, submissions } from '@shared/schema';
import { gt, lte } from 'drizzle-orm';
import { sweepAttempts } from '../http/attempts';
import { latestPlausible } from '../platform/clock';
import type { Job } from '../platform/jobs/job';
import { IDEMPOTENCY_WINDOW_MS } from './idempotency';
import { SUBMISSION_KEPT_MS } from './submission-limits';

/** Forgets the answers and the counts of network addresses that no rule looks at any more. */
export const sweepIntake: Job = {
  name: 'sweep-intake',
  schedule: { everyMinutes: 15 },
  async run({ db, clock }) {
    const now = clock.now();
    const ago = (ms: number): Date => new Date(now.getTime() - ms);
    await db.delete(idempotencyRecords).where(lte(idempotencyRecords.createdAt, ago(IDEMPOTENCY_WINDOW_MS)));
    await db.delete(submissions).where(lte(submissions.createdAt, ago(SUBMISSION_KEPT_MS)));
    await sweepAttempts(db, now);
    // What was counted while the clock ran ahead would hold its limit until that date.
    await db.delete(submissions).where(gt(submissions.createdAt, latestPlausible(now)));
  },
};
