import { logos } from '@shared/schema';
import type { Queryable } from './database';

/** The logo for a document: a plain 8-bit PNG of at most 800 × 400 px, whatever was uploaded. Null if there is none. */
export async function readLogoPng(db: Queryable): Promise<Buffer | null> {
  const [logo] = await db.select({ png: logos.largePng }).from(logos);
  return logo?.png ?? null;
}
