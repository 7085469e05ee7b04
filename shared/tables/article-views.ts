import * as z from 'zod';
import { pictureRefView } from '../forms/pictures';
import { type ArticleNode, PLAIN_NODES } from '../rules/article-body';
import { ARTICLE_KINDS, ARTICLE_SERVICES, ARTICLE_STATUSES } from '../rules/articles';
import { LANGUAGES } from '../rules/language';

const kind = z.enum(ARTICLE_KINDS);
const service = z.enum(ARTICLE_SERVICES).nullable();
const status = z.enum(ARTICLE_STATUSES);
const document = z.object({ name: z.string(), size: z.int() }).nullable();
const caseFacts = { sector: z.string(), size: z.string(), result: z.string() };
const campaignWords = { formHeading: z.string(), formButton: z.string() };

const children: z.ZodType<ArticleNode[], ArticleNode[]> = z.lazy(() => z.array(node)).meta({ id: 'ArticleNodes' });
const node = z.union([
  z.string(),
  z.discriminatedUnion('type', [
    z.object({ type: z.enum(PLAIN_NODES), children }),
    z.object({ type: z.literal('heading'), level: z.literal([2, 3, 4]), id: z.string(), children }),
    z.object({ type: z.literal('list'), start: z.int().nullable(), children }),
    z.object({ type: z.literal('cell'), align: z.enum(['left', 'center', 'right']).nullable(), children }),
    z.object({ type: z.literal('link'), href: z.string(), children }),
    z.object({ type: z.literal('picture'), picture: pictureRefView, caption: z.string() }),
    z.object({ type: z.enum(['code', 'codeBlock']), text: z.string() }),
    z.object({ type: z.enum(['break', 'rule']) }),
  ]),
]);

/** A piece in a list. The facts are blank unless it is a case. */
export const articleCardView = z.object({
  id: z.uuid(),
  kind,
  slug: z.string(),
  title: z.string(),
  summary: z.string(),
  service,
  cover: pictureRefView.nullable(),
  ...caseFacts,
  /** The time that it takes to read. */
  minutes: z.int(),
  publishedAt: z.date(),
});
export type ArticleCard = z.output<typeof articleCardView>;

export const articleIndexView = z.object({ articles: z.array(articleCardView), page: z.int(), pages: z.int() });
export type ArticleIndex = z.output<typeof articleIndexView>;

export const publicArticleView = z.object({
  ...articleCardView.shape,
  language: z.enum(LANGUAGES),
  /** Its address in the other language, if it is public there. */
  otherSlug: z.string().nullable(),
  author: z.object({ name: z.string(), role: z.string(), picture: pictureRefView.nullable() }).nullable(),
  body: children,
  ...campaignWords,
  document,
  updatedAt: z.date(),
});
export type PublicArticle = z.output<typeof publicArticleView>;

const versionRow = z.object({
  title: z.string(),
  slug: z.string(),
  status,
  /** The address that visitors have, or will have on its date. Null for a draft. */
  publishedSlug: z.string().nullable(),
  publishedAt: z.date().nullable(),
  /** It is published or scheduled, and the draft has changed since. */
  hasChanges: z.boolean(),
});

const version = z.object({
  ...versionRow.shape,
  summary: z.string(),
  body: z.string(),
  ...caseFacts,
  ...campaignWords,
  document,
  revision: z.int(),
  isSlugFixed: z.boolean(),
  /** What of the body visitors won't get, and why. */
  warnings: z.array(z.object({ it: z.string(), en: z.string() })),
});
export type ArticleVersion = z.output<typeof version>;

/** `status` is that of the language that is furthest along. */
export const articleRowView = z.object({
  id: z.uuid(),
  kind,
  service,
  coverId: z.uuid().nullable(),
  authorId: z.uuid().nullable(),
  status,
  versions: z.object({ it: versionRow.nullable(), en: versionRow.nullable() }),
  createdAt: z.date(),
  updatedAt: z.date(),
});
export type ArticleRow = z.output<typeof articleRowView>;

export const articleView = z.object({
  ...articleRowView.shape,
  /** Of the Italian version, or else the English. */
  slug: z.string(),
  versions: z.object({ it: version.nullable(), en: version.nullable() }),
  /** Without the language. Null until a link is made, and after it is revoked. */
  previewPath: z.string().nullable(),
});
export type Article = z.output<typeof articleView>;
