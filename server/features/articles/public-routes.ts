import { ARTICLE_LANGUAGES_PATH } from '@shared/rules/articles';
import { LANGUAGES } from '@shared/rules/language';
import { articleCardView, articleIndexView, publicArticleView } from '@shared/schema';
import * as z from 'zod';
import type { PageReader } from '../../http/pages/page-data';
import { json } from '../../http/responses';
import { route } from '../../http/route';
import { orIfUnavailable } from '../../platform/database';
import { AppError } from '../../platform/errors';
import { languageOf } from './keys';
import { pageNumberOf, placeOf, readLanguages } from './page-sources';
import { readPreview } from './previews';
import { readIndex, readNewest, readPublished } from './reading';

export function publicRoutes(pages: PageReader) {
  /** While the database is away, it answers with what the pages were last rendered from. */
  async function answer<Data>(path: string, reading: Promise<Data | null>): Promise<Data> {
    const data = await orIfUnavailable(reading, () => pages.get(path) as Promise<Data | null>);
    if (data === null) throw new AppError('not_found');
    return data;
  }

  return [
    route({
      method: 'get',
      path: ARTICLE_LANGUAGES_PATH,
      access: 'public',
      summary: 'List the languages whose index has something in it',
      response: json(z.enum(LANGUAGES).array()),
      handle: ({ ctx }) => readLanguages(ctx),
    }),
    route({
      method: 'get',
      path: '/api/articles/:language/pages/:page',
      access: 'public',
      summary: 'Read one page of the index of articles and case studies, counting from 1',
      response: json(articleIndexView),
      handle: ({ ctx, params, req }) => answer(req.path, readIndex(ctx, languageOf(params), pageNumberOf(params.page))),
    }),
    route({
      method: 'get',
      path: '/api/articles/:language/newest/:place',
      access: 'public',
      summary: 'List the newest three for `home`, `soc`, `vapt` or `ai`',
      response: json(articleCardView.array()),
      handle: ({ ctx, params, req }) => answer(req.path, readNewest(ctx, languageOf(params), placeOf(params.place))),
    }),
    route({
      method: 'get',
      path: '/api/articles/:language/by-slug/:slug',
      access: 'public',
      summary: 'Read a published article, by its address or an earlier one',
      response: json(publicArticleView),
      handle: ({ ctx, params, req }) => answer(req.path, readPublished(ctx, languageOf(params), params.slug)),
    }),
    route({
      method: 'get',
      path: '/api/article-previews/:token/:language',
      access: 'public',
      summary: 'Read a draft through its private link',
      response: json(publicArticleView),
      handle: ({ ctx, params }) => readPreview(ctx, params.token, languageOf(params)),
    }),
  ];
}
