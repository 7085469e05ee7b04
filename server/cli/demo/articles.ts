import { randomUUID } from 'node:crypto';
import { ARTICLE_SERVICES, slugOf } from '@shared/rules/articles';
import { DAY_MS } from '@shared/rules/days';
import { LANGUAGES } from '@shared/rules/language';
import { picturePath } from '@shared/rules/pictures';
import {
  articleAddresses,
  articleDocuments,
  articleDrafts,
  articlePictures,
  articlePublications,
  articles,
  profiles,
} from '@shared/schema';
import { parseBody } from '../../features/articles/body';
import type { Queryable } from '../../platform/database';
import { CONTENTS, type DemoContent, FICTION_NOTICE, FIRST_HOUR, PICTURE } from './article-contents';
import { oneLinePdf } from './pdf';
import { addDemoPicture } from './pictures';

const BATCH = 200;
const COVERS = 3;
const DRAWING = { it: 'Quadrati concentrici su fondo scuro', en: 'Concentric squares on a dark ground' };
const DOCUMENT = oneLinePdf('Documento di esempio. Sample document.');

/** Stores the pieces as the admin would have, with the team's profiles as authors in turn. */
async function store(db: Queryable, now: Date, contents: DemoContent[]): Promise<void> {
  const authors = await db.select({ id: profiles.id }).from(profiles).orderBy(profiles.position);
  const covers: string[] = [];
  for (let seed = 0; seed < COVERS; seed++) covers.push(await addDemoPicture(db, 'cover', seed, DRAWING));
  const inside = picturePath(covers[2] ?? '', 1440);

  const pieces = contents.map((content, index) => {
    const { kind, service, daysAgo, hasCover } = content;
    const coverId = hasCover ? covers[index % COVERS] : null;
    const details = {
      kind,
      service,
      coverId,
      authorId: kind === 'campaign' ? null : authors[index % authors.length]?.id,
    };
    const at = (days: number): Date => new Date(now.getTime() - days * DAY_MS);
    const [id, createdAt] = [randomUUID(), at(Math.max(daysAgo ?? 0, 1))];
    const publishedAt = daysAgo === null ? null : at(daysAgo);
    const drafts = LANGUAGES.flatMap((language) => {
      const words = content[language];
      if (!words) return [];
      const body = `${words.body.replace(PICTURE, inside)}\n\n${FICTION_NOTICE[language]}`;
      const documentId = kind === 'campaign' ? randomUUID() : null;
      const state = { slug: slugOf(words.title), isSlugFixed: publishedAt !== null, publishedAt, updatedAt: createdAt };
      const { minutes, pictureIds } = parseBody(body);
      return { articleId: id, language, ...words, body, documentId, ...state, minutes, pictureIds, details };
    });
    return { article: { id, ...details, createdAt, updatedAt: createdAt }, drafts };
  });

  for (let from = 0; from < pieces.length; from += BATCH) {
    const batch = pieces.slice(from, from + BATCH);
    const drafts = batch.flatMap((piece) => piece.drafts);
    const published = drafts.flatMap(({ publishedAt, details, ...draft }) =>
      publishedAt ? { ...draft, ...details, publishedAt, updatedAt: publishedAt } : [],
    );
    const documents = drafts.flatMap(({ articleId, language, documentId: id, slug }) =>
      id ? { id, articleId, language, name: `${slug}.pdf`, size: DOCUMENT.length, content: DOCUMENT } : [],
    );
    const held = [drafts, published].flatMap((versions) =>
      versions.flatMap(({ articleId, language, pictureIds }) =>
        pictureIds.map((pictureId) => ({ articleId, language, pictureId, isPublished: versions === published })),
      ),
    );
    await db.insert(articles).values(batch.map(({ article }) => article));
    if (documents.length > 0) await db.insert(articleDocuments).values(documents);
    await db.insert(articleDrafts).values(drafts);
    await db.insert(articlePublications).values(published);
    await db.insert(articleAddresses).values(published);
    await db.insert(articlePictures).values(held);
  }
}

/** One of each kind and status. Call it after the team's profiles are there. */
export function addArticles(db: Queryable, now: Date): Promise<void> {
  return store(db, now, CONTENTS);
}

/**
 * For measuring: published articles in both languages, at `/articles/articolo-N` and `/en/articles/article-N` from 1.
 * The odd ones have a cover. They are older than the demo's own, and a higher number is older.
 */
export function addManyArticles(db: Queryable, now: Date, count: number): Promise<void> {
  const contents = Array.from(
    { length: count },
    (_, index): DemoContent => ({
      kind: 'article',
      service: ARTICLE_SERVICES[index % ARTICLE_SERVICES.length] ?? null,
      daysAgo: 100 + index / 4,
      hasCover: index % 2 === 0,
      it: { ...FIRST_HOUR.it, title: `Articolo ${index + 1}` },
      en: { ...FIRST_HOUR.en, title: `Article ${index + 1}` },
    }),
  );
  return store(db, now, contents);
}
