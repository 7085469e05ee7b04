import {
  articleAddresses,
  articleDocuments,
  articleDrafts,
  articlePictures,
  articlePublications,
  articles,
} from '@shared/schema';
import type { AppParts, Feature } from '../../http/feature';
import { articleSources } from './page-sources';
import { pictureUses } from './picture-uses';
import { publicRoutes } from './public-routes';
import { adminRoutes } from './routes';
import { findArticles } from './search';

const TABLES = [articles, articleDrafts, articlePublications, articleAddresses, articleDocuments, articlePictures];

export const articlesFeature = {
  tables: TABLES.map((table) => ({ table, notPersonal: 'Written for the site, and removed by its editors.' })),
  routes: ({ pages }: AppParts) => [...publicRoutes(pages), ...adminRoutes],
  pageData: articleSources,
  pictureUses,
  search: { articles: findArticles },
} satisfies Feature;
