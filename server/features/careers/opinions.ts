import { VERDICT_NAMES, type Verdict } from '@shared/rules/screening';
import { applicationOpinions, jobApplications, type Opinion, type OpinionForm } from '@shared/schema';
import { and, eq, isNull } from 'drizzle-orm';
import { readRequest } from '../../intake/requests';
import { signedInMember } from '../../platform/actor';
import { isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import { type Queryable, transaction } from '../../platform/database';
import { idsIn, type PersonalTable } from '../../platform/declarations/tables';

const { applicationId, memberId, verdict, note, updatedAt } = applicationOpinions;

export function opinionsOf(db: Queryable, ids: string[]): Promise<(Opinion & { applicationId: string })[]> {
  return db.select().from(applicationOpinions).where(isAmong(applicationId, ids)).orderBy(memberId);
}

export async function readOpinions({ db }: Context, id: string): Promise<Opinion[]> {
  await readRequest(db, 'application', id);
  return opinionsOf(db, [id]);
}

/** Changes the caller's own opinion, and answers everyone's. One with neither verdict nor note is not kept. */
export function giveOpinion(ctx: Context, id: string, form: OpinionForm): Promise<Opinion[]> {
  const member = signedInMember(ctx.actor);
  const change = { ...form, updatedAt: ctx.clock.now() };
  return transaction(ctx.db, async (tx) => {
    await readRequest(tx, 'application', id, { lock: true });
    await tx
      .insert(applicationOpinions)
      .values({ ...change, applicationId: id, memberId: member.id })
      .onConflictDoUpdate({ target: [applicationId, memberId], set: change });
    await tx.delete(applicationOpinions).where(and(eq(applicationId, id), isNull(verdict), isNull(note)));
    return opinionsOf(tx, [id]);
  });
}

const WITH_APPLICATION = 'Goes with its application.';

export const opinionsTable: PersonalTable = {
  table: applicationOpinions,
  merge: WITH_APPLICATION,
  copy: {
    section: 'opinions',
    formats: { verdict: (value: Verdict, language) => VERDICT_NAMES[value][language] },
    // Who gave each one is the member's data, not the candidate's.
    read: ({ tx, subject }) =>
      tx
        .select({ applicationId, verdict, note, createdAt: updatedAt })
        .from(applicationOpinions)
        .where(isAmong(applicationId, idsIn(subject, jobApplications)))
        .orderBy(updatedAt, memberId),
  },
  erase: WITH_APPLICATION,
  expire: WITH_APPLICATION,
};
