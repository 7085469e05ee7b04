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

/** What every page reads besides. */
export const COMMON_READS = ['/api/site'];

export const ROUTES: PageRoute[] = [
  { path: '/', page: 'home' },
  { path: '/soc', page: 'soc' },
  { path: '/vapt', page: 'vapt' },
  { path: '/ai', page: 'ai' },
  { path: '/about', page: 'about' },
  { path: '/partnership', page: 'partnership' },
  { path: '/certifications', page: 'certifications' },
  { path: '/careers', page: 'careers', reads: ['/api/job-positions'] },
  { path: '/careers/:slug', page: 'position', reads: ['/api/job-positions/:slug'] },
  { path: '/privacy', page: 'privacy' },
  { path: '/terms', page: 'terms' },
  { path: '/cookie-policy', page: 'cookie-policy' },
  { path: '/booking/:token', page: 'booking', isPrivate: true },
  { path: '/offer/:token', page: 'offer', isPrivate: true },
  { path: '/login', page: 'login', isPrivate: true },
  { path: '/admin/*?', page: 'admin', isPrivate: true },
];

export const NOT_FOUND: PageRoute = { path: '*', page: 'not-found' };
