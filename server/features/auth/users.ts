import { users } from '@shared/schema';
import type { Context } from '../../platform/context';
import { only } from '../../platform/database';

type Profile = { email: string; firstName?: string; lastName?: string; profileImageUrl?: string };

/** Records a sign-in. What the profile leaves out keeps its stored value. */
export async function rememberUser({ db, clock }: Context, profile: Profile): Promise<Express.User> {
  const now = clock.now();
  const { id, email, firstName, lastName, profileImageUrl } = only(
    await db
      .insert(users)
      .values({ ...profile, createdAt: now, updatedAt: now })
      .onConflictDoUpdate({ target: users.email, set: { ...profile, updatedAt: now } })
      .returning(),
  );
  return { id, email, firstName, lastName, profileImageUrl };
}
