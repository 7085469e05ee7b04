import {
  articleAddresses,
  articleDocuments,
  articleDrafts,
  articlePictures,
  articlePublications,
  articles,
} from '@shared/schema';
import type { Feature } from '../../http/feature';

const TABLES = [articles, articleDrafts, articlePublications, articleAddresses, articleDocuments, articlePictures];

export const articlesFeature = {
  tables: TABLES.map((table) => ({ table, notPersonal: 'Written for the site, and removed by its editors.' })),
} satisfies Feature;
