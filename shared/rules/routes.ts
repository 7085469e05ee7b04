import { ARTICLE_LANGUAGES_PATH } from './articles';

export type PageRoute = {
  /** Without the language: every route also exists under `/en`. */
  path: string;
  /** A folder of `client/src/pages/`, whose `page.tsx` exports `Page`. */
  page: string;
  /** Not prerendered, and kept out of search engines. */
  isPrivate?: true;
  /** The API paths that the page is prerendered with. They may use `:language` and the route's parameters. */
  reads?: string[];
};

const textsOf = (page: string): string => `/api/texts/:language/${page}`;
const proofOf = (place: string): string => `/api/proof/:language/${place}`;
const newestFor = (place: string): string => `/api/articles/:language/newest/${place}`;

/** What every page reads besides. */
export const COMMON_READS = ['/api/site', textsOf('common'), proofOf('booking'), ARTICLE_LANGUAGES_PATH];

export const ROUTES: PageRoute[] = [
  { path: '/', page: 'home', reads: [textsOf('home'), proofOf('home'), newestFor('home')] },
  { path: '/soc', page: 'soc', reads: [textsOf('soc'), proofOf('soc'), newestFor('soc')] },
  { path: '/vapt', page: 'vapt', reads: [textsOf('vapt'), proofOf('vapt'), newestFor('vapt')] },
  { path: '/ai', page: 'ai', reads: [textsOf('ai'), proofOf('ai'), newestFor('ai')] },
  { path: '/nis2', page: 'nis2', reads: [textsOf('nis2')] },
  { path: '/email-check', page: 'email-check', reads: [textsOf('email-check')] },
  { path: '/about', page: 'about', reads: [textsOf('about'), proofOf('about')] },
  { path: '/partnership', page: 'partnership', reads: [textsOf('partnership')] },
  { path: '/certifications', page: 'certifications', reads: [textsOf('certifications')] },
  { path: '/careers', page: 'careers', reads: [textsOf('careers'), '/api/job-positions'] },
  { path: '/careers/:slug', page: 'position', reads: ['/api/job-positions/:slug'] },
  { path: '/articles', page: 'articles', reads: [textsOf('articles'), '/api/articles/:language/pages/1'] },
  {
    path: '/articles/page/:page',
    page: 'articles',
    reads: [textsOf('articles'), '/api/articles/:language/pages/:page'],
  },
  {
    path: '/articles/:slug',
    page: 'article',
    reads: ['/api/articles/:language/by-slug/:slug', textsOf('articles'), newestFor('home')],
  },
  {
    path: '/preview/:token',
    page: 'article-preview',
    isPrivate: true,
    reads: [textsOf('articles'), newestFor('home')],
  },
  { path: '/privacy', page: 'privacy', reads: [textsOf('privacy')] },
  { path: '/terms', page: 'terms', reads: [textsOf('terms')] },
  { path: '/cookie-policy', page: 'cookie-policy', reads: [textsOf('cookie-policy')] },
  { path: '/privacy/versions/:number', page: 'legal-version', isPrivate: true },
  { path: '/terms/versions/:number', page: 'legal-version', isPrivate: true },
  { path: '/cookie-policy/versions/:number', page: 'legal-version', isPrivate: true },
  { path: '/booking/:token', page: 'booking', isPrivate: true },
  { path: '/interview/:token', page: 'interview', isPrivate: true },
  { path: '/offer/:token', page: 'offer', isPrivate: true },
  { path: '/login', page: 'login', isPrivate: true },
  { path: '/admin/*?', page: 'admin', isPrivate: true },
];

export const NOT_FOUND: PageRoute = { path: '*', page: 'not-found' };
