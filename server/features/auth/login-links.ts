import { MINUTE_MS } from '@shared/rules/days';
import { loginLinks } from '@shared/schema';
import { eq, lte } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { AppError } from '../../platform/errors';
import { randomToken, sha256 } from '../../platform/secrets';
import { mustUsePasskey } from './passkeys/requirement';

export const LINK_MINUTES = 15;

/** The token sits in the fragment, which a browser sends to no server, log or referrer. */
export async function createLoginLink(
  { db, clock, config }: Pick<Context, 'db' | 'clock' | 'config'>,
  { email = config.adminEmail, mailId }: { email?: string; mailId?: string } = {},
): Promise<string> {
  const now = clock.now();
  const token = randomToken();
  await db.delete(loginLinks).where(lte(loginLinks.expiresAt, now));
  const expiresAt = new Date(now.getTime() + LINK_MINUTES * MINUTE_MS);
  await db.insert(loginLinks).values({ tokenHash: sha256(token), email, mailId, expiresAt });
  return `${config.publicUrl}/login#token=${token}`;
}

/** Answers whose link it was. One mailed to a member who must use a passkey is refused like any unknown one. */
export async function spendLoginLink(ctx: Context, token: string): Promise<{ email: string; wasMailed: boolean }> {
  const [link] = await ctx.db
    .delete(loginLinks)
    .where(eq(loginLinks.tokenHash, sha256(token)))
    .returning();
  if (link && link.expiresAt > ctx.clock.now()) {
    const wasMailed = link.mailId !== null;
    if (!wasMailed || !(await mustUsePasskey(ctx.db, ctx.config, link.email))) return { email: link.email, wasMailed };
  }
  throw new AppError('unauthenticated', {
    it: `Il link è scaduto o è già stato usato. Ogni link vale una sola volta, per ${LINK_MINUTES} minuti.`,
    en: `This link has expired or was already used. Each link works once, for ${LINK_MINUTES} minutes.`,
  });
}
