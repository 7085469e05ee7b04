import type { Context } from '../../platform/context';
import type { Queryable } from '../../platform/database';
import type { PictureUse } from '../../platform/declarations/declaration';

/** Every place that shows one of these pictures, as the features tell it. */
export async function findUses({ features, clock }: Context, db: Queryable, ids: string[]): Promise<PictureUse[]> {
  if (ids.length === 0) return [];
  const uses: PictureUse[][] = [];
  for (const { pictureUses } of features) if (pictureUses) uses.push(await pictureUses(db, ids, clock.now()));
  return uses.flat();
}
