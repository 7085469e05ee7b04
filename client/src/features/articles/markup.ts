import type { Json } from '@shared/forms/api';
import type { Site } from '@shared/forms/settings';
import { articlePath } from '@shared/rules/articles';
import { localizedPath, otherLanguage } from '@shared/rules/language';
import type { PageHead } from '@shared/rules/pages';
import { picturePath } from '@shared/rules/pictures';
import type { PublicArticle } from '@shared/schema';

export type Piece = Json<PublicArticle>;

/** The schema.org markup of an article or a case. */
function articleMarkup(
  { title, summary, language, slug, author, cover, publishedAt, updatedAt }: Piece,
  { company, publicUrl }: Site,
): object {
  const publisher = { '@type': 'Organization', name: company.brand, url: `${publicUrl}/` };
  return {
    '@type': 'Article',
    headline: title,
    description: summary || undefined,
    inLanguage: language,
    mainEntityOfPage: publicUrl + localizedPath(articlePath(slug), language),
    image: cover ? publicUrl + picturePath(cover.id, cover.width) : undefined,
    datePublished: publishedAt,
    // A scheduled piece was last changed before its date.
    dateModified: updatedAt > publishedAt ? updatedAt : publishedAt,
    author: author ? { '@type': 'Person', name: author.name, jobTitle: author.role || undefined } : publisher,
    publisher,
  };
}

export function headOf(piece: Piece, site: Site): PageHead {
  const { title, summary, language, slug, otherSlug, kind } = piece;
  return {
    title,
    description: summary || title,
    coverId: piece.cover?.id,
    paths: { [language]: articlePath(slug), ...(otherSlug && { [otherLanguage(language)]: articlePath(otherSlug) }) },
    ...(kind !== 'campaign' && { isArticle: true, jsonLd: articleMarkup(piece, site) }),
  };
}
