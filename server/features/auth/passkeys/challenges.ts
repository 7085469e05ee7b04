import { MINUTE_MS } from '@shared/rules/days';
import { passkeyChallenges } from '@shared/schema';
import { eq, lte } from 'drizzle-orm';
import type { Context } from '../../../platform/context';
import { randomToken } from '../../../platform/secrets';

const CHALLENGE_MS = 5 * MINUTE_MS;

/** For the enrolment of this member, or with null for a sign-in. */
export async function createChallenge(
  { db, clock }: Context,
  memberId: string | null,
): Promise<{ challenge: string; timeout: number }> {
  const now = clock.now();
  const challenge = randomToken();
  await db.delete(passkeyChallenges).where(lte(passkeyChallenges.expiresAt, now));
  await db.insert(passkeyChallenges).values({ challenge, memberId, expiresAt: new Date(+now + CHALLENGE_MS) });
  return { challenge, timeout: CHALLENGE_MS };
}

/** Answers whether it was valid for this purpose. Either way it never is again. */
export async function spendChallenge(
  { db, clock }: Context,
  challenge: string,
  memberId: string | null,
): Promise<boolean> {
  if (!/^[\w-]+$/.test(challenge)) return false;
  const [spent] = await db.delete(passkeyChallenges).where(eq(passkeyChallenges.challenge, challenge)).returning();
  return spent !== undefined && spent.memberId === memberId && spent.expiresAt > clock.now();
}
