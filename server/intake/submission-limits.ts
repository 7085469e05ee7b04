import { DAY_MS, MINUTE_MS } from '@shared/rules/days';
import type { Localized } from '@shared/rules/language';
import { MIB } from '@shared/rules/limits';
import type { RequestKind } from '@shared/rules/requests';
import { submissions } from '@shared/schema';
import { and, desc, eq, gt } from 'drizzle-orm';
import { advisoryLock, type Tx } from '../platform/database';
import { rateLimited } from '../platform/errors';

type Submission = { addressHash: string; networkHash: string; kind: RequestKind; fileBytes: number; createdAt: Date };
type Limit = {
  /** Bookings use up a scarce calendar, so they are counted over the wider network. */
  per: 'addressHash' | 'networkHash';
  max: number;
  windowMs: number;
  weigh(submission: { kind: string; fileBytes: number }): number;
  name: Localized;
};

const LIMITS: Limit[] = [
  {
    per: 'addressHash',
    max: 30,
    windowMs: 10 * MINUTE_MS,
    weigh: () => 1,
    name: { it: '30 invii in 10 minuti', en: '30 submissions in 10 minutes' },
  },
  {
    per: 'networkHash',
    max: 10,
    windowMs: DAY_MS,
    weigh: ({ kind }) => (kind === 'appointment' ? 1 : 0),
    name: { it: '10 prenotazioni al giorno', en: '10 bookings a day' },
  },
  {
    per: 'addressHash',
    max: 100 * MIB,
    windowMs: DAY_MS,
    weigh: ({ fileBytes }) => fileBytes,
    name: { it: '100 MB di CV al giorno', en: '100 MB of CVs a day' },
  },
];

export const SUBMISSION_KEPT_MS = Math.max(...LIMITS.map((limit) => limit.windowMs));

/** Counts a submission inside its own transaction, so that one which is refused or loses a race uses nothing up. */
export async function countSubmission(tx: Tx, submission: Submission): Promise<void> {
  const { networkHash, createdAt: now } = submission;
  await advisoryLock(tx, `submissions:${networkHash}`);
  const earlier = await tx
    .select()
    .from(submissions)
    .where(
      and(
        eq(submissions.networkHash, networkHash),
        gt(submissions.createdAt, new Date(now.getTime() - SUBMISSION_KEPT_MS)),
      ),
    )
    .orderBy(desc(submissions.createdAt));

  for (const { per, max, windowMs, weigh, name } of LIMITS) {
    let used = weigh(submission);
    if (used === 0) continue;
    for (const other of earlier.filter((row) => row[per] === submission[per])) {
      const expiresAt = new Date(other.createdAt.getTime() + windowMs);
      if (expiresAt <= now) break;
      used += weigh(other);
      if (used <= max) continue;
      throw rateLimited(now, expiresAt, {
        it: `Da questa rete è stato raggiunto il limite di ${name.it}. Riprova più tardi.`,
        en: `This network has reached the limit of ${name.en}. Try again later.`,
      });
    }
  }
  await tx.insert(submissions).values(submission);
}
