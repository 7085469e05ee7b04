import { articleDrafts, articlePictures, articlePublications, articles, pictures } from '@shared/schema';
import { and, eq, sql } from 'drizzle-orm';
import { isAmong } from '../../platform/bulk';
import type { Queryable, Tx } from '../../platform/database';
import type { PictureUse } from '../../platform/declarations/declaration';
import { isVersion, type VersionKey } from './keys';

/** One picture may be the cover of thousands. The public uses come first, so none that counts is cut off. */
const MAX_USES_OF_A_PICTURE = 50;

/** Replaces the pictures that a draft's or a publication's body keeps from being deleted. */
export async function holdPictures(tx: Tx, key: VersionKey, isPublished: boolean, ids: string[]): Promise<void> {
  await tx
    .delete(articlePictures)
    .where(and(isVersion(articlePictures, key), eq(articlePictures.isPublished, isPublished)));
  if (ids.length === 0) return;
  const stored = await tx
    .select({ pictureId: pictures.id })
    .from(pictures)
    .where(isAmong(pictures.id, ids))
    .for('key share');
  if (stored.length > 0)
    await tx.insert(articlePictures).values(stored.map((row) => ({ ...key, ...row, isPublished })));
}

export async function pictureUses(db: Queryable, ids: string[], now: Date): Promise<PictureUse[]> {
  const isPublic = sql`${articlePublications.publishedAt} <= ${now}`;
  const { rows } = await db.execute<{ picture_id: string; article_id: string; is_public: boolean; title: string }>(sql`
    with uses (picture_id, article_id, is_public) as (
      select cover_id, id, false from ${articles} where ${isAmong(articles.coverId, ids)}
      union all
      select cover_id, article_id, ${isPublic} from ${articlePublications}
      where ${isAmong(articlePublications.coverId, ids)}
      union all
      select picture_id, article_id, is_published and coalesce(${isPublic}, false)
      from ${articlePictures} left join ${articlePublications} using (article_id, language)
      where ${isAmong(articlePictures.pictureId, ids)}
    ), ranked as (
      select picture_id, article_id, bool_or(is_public) as is_public,
        row_number() over (partition by picture_id order by bool_or(is_public) desc, article_id) as rank
      from uses group by picture_id, article_id
    )
    select picture_id, article_id, is_public,
      (select title from ${articleDrafts} where article_id = ranked.article_id
       order by title = '', language desc limit 1) as title
    from ranked where rank <= ${MAX_USES_OF_A_PICTURE} order by rank`);
  return rows.map(({ picture_id, article_id, is_public, title }) => ({
    pictureId: picture_id,
    label: { it: title ? `«${title}»` : 'Bozza senza titolo', en: title ? `“${title}”` : 'Untitled draft' },
    href: `/admin/site/articles/${article_id}`,
    isPublic: is_public,
  }));
}
