import type { Verdict } from '@shared/rules/screening';
import { applicationOpinions, jobApplications } from '@shared/schema';
import { desc, not } from 'drizzle-orm';
import type { Config } from '../../platform/config';
import type { Tx } from '../../platform/database';
import { listMembers } from '../../platform/members';

const OPINIONS: [Verdict, string | null][] = [
  ['yes', 'Esperienza solida. Da sentire questa settimana.'],
  ['maybe', 'Buone basi, ma poca pratica con i clienti.'],
  ['no', null],
];

/** The first owner's opinions of some recent candidates. The newest is left for whoever tries the demo. */
export async function addOpinions(tx: Tx, config: Config, now: Date): Promise<void> {
  const [owner] = await listMembers(tx, config);
  if (!owner) return;
  const recent = await tx
    .select({ id: jobApplications.id })
    .from(jobApplications)
    .where(not(jobApplications.isSpam))
    .orderBy(desc(jobApplications.createdAt))
    .offset(1)
    .limit(OPINIONS.length);
  for (const [index, { id }] of recent.entries()) {
    const [verdict, note] = OPINIONS[index] ?? [];
    await tx
      .insert(applicationOpinions)
      .values({ applicationId: id, memberId: owner.id, verdict, note, updatedAt: now });
  }
}
