import { localizedPath } from '@shared/rules/language';
import type { PageHead, Renderer } from '@shared/rules/pages';
import { NOT_FOUND, ROUTES } from '@shared/rules/routes';
import { prerender } from 'react-dom/static';
import { inject } from 'regexparam';
import { App } from './app/app';
import { matchPage, preloadPage, readsOf } from './app/pages';
import { HeadContext } from './lib/page-head';

/** The server's way into the client: it loads this from the build, and never imports client source. */
export const renderer: Renderer = {
  publicPaths: ROUTES.filter(({ path, isPrivate }) => !isPrivate && !path.includes(':')).map(({ path }) => path),

  planPage(path, language) {
    const { path: route, page, isPrivate = false, params } = matchPage(path);
    return {
      source: `src/pages/${page}/page.tsx`,
      isPrivate,
      // Only by its exact address: one with a capital or a final slash is redirected to that.
      isKnown: page !== NOT_FOUND.page && inject(route, params) === path,
      reads: readsOf(path, language),
    };
  },

  async render(path, language, data) {
    await preloadPage(path, language);
    let head: PageHead | undefined;
    const errors: unknown[] = [];
    const { prelude } = await prerender(
      <HeadContext value={(given) => (head = given)}>
        <App data={data} ssrPath={localizedPath(path, language)} />
      </HeadContext>,
      // Past this size React would send a fallback first, and an inline script to replace it.
      { progressiveChunkSize: Infinity, onError: (error) => void errors.push(error) },
    );
    const html = await new Response(prelude).text();
    if (errors.length > 0) throw errors[0];
    if (!head) throw new Error(`The page at ${path} does not call usePageHead.`);
    return { html, head };
  },
};
