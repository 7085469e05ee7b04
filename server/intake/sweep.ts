import { DAY_MS } from '@shared/rules/days';
import { attempts, storedAnswers, submissions } from '@shared/schema';
import { gt, lte } from 'drizzle-orm';
import { latestPlausible } from '../platform/clock';
import type { Job } from '../platform/jobs/job';
import { ANSWER_KEPT_MS } from './idempotency';
import { SUBMISSION_KEPT_MS } from './submission-limits';

/** Forgets the answers and the counts of network addresses that no rule looks at any more. */
export const sweepIntake: Job = {
  name: 'sweep-intake',
  schedule: { everyMinutes: 15 },
  async run({ db, clock }) {
    const now = clock.now();
    const ago = (ms: number): Date => new Date(now.getTime() - ms);
    await db.delete(storedAnswers).where(lte(storedAnswers.createdAt, ago(ANSWER_KEPT_MS)));
    await db.delete(submissions).where(lte(submissions.createdAt, ago(SUBMISSION_KEPT_MS)));
    await db.delete(attempts).where(lte(attempts.resetsAt, now));
    // What was counted while the clock ran ahead would hold its limit until that date.
    await db.delete(submissions).where(gt(submissions.createdAt, latestPlausible(now)));
    await db.delete(attempts).where(gt(attempts.resetsAt, ago(-DAY_MS)));
  },
};
