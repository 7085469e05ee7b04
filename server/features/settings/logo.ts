import { createHash } from 'node:crypto';
import { logos, type Settings } from '@shared/schema';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { advisoryLock, transaction } from '../../platform/database';
import { found } from '../../platform/errors';
import { emit } from '../../platform/events';
import { readSettings, writeSettings } from '../../platform/settings';
import { makeLogoCopies } from './logo-copies';

type StoredLogo = typeof logos.$inferSelect;

async function replaceLogo(
  ctx: Context,
  image: Settings['logo']['image'],
  row?: StoredLogo,
): Promise<Settings['logo']> {
  const saved = await transaction(ctx.db, async (tx) => {
    await advisoryLock(tx, 'settings');
    const before = await readSettings(tx);
    await writeSettings(tx, 'logo', { image }, ctx.clock.now());
    await tx.delete(logos);
    if (row) await tx.insert(logos).values(row);
    const after = await readSettings(tx);
    await emit(tx, ctx, 'settings.saved', { section: 'logo', before, after, at: ctx.clock.now() });
    return after;
  });
  ctx.settings.expire();
  return saved.logo;
}

export async function saveLogo(ctx: Context, upload: Buffer): Promise<Settings['logo']> {
  const { width, height, ...copies } = await makeLogoCopies(upload);
  const version = createHash('sha256').update(copies.largePng).update(copies.smallWebp).digest('hex').slice(0, 16);
  return replaceLogo(ctx, { version, width, height }, { version, ...copies });
}

export function removeLogo(ctx: Context): Promise<Settings['logo']> {
  return replaceLogo(ctx, null);
}

/** Keeps the current logo in memory: every new visitor asks for it, also while the database is away. */
export function logoReader({ db, settings }: Context): (version: string) => Promise<StoredLogo> {
  let last: StoredLogo | undefined;
  return async (version) => {
    const current = (await settings.get()).logo.image?.version;
    if (last?.version === version && version === current) return last;
    last = found(await db.select().from(logos).where(eq(logos.version, version)));
    return last;
  };
}
