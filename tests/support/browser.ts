import { randomBytes } from 'node:crypto';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import type { Env } from './cli';
import { watchForProblems } from './page-problems';
import { openSite, type Site } from './site';

export { expect };

// How the API says "signed out". Chromium logs every 4xx as a console error.
const SIGNED_OUT = /status of 401 .*\/api\/auth\/user\)$/;

type TestFixtures = {
  /** Set with `test.use({ siteEnv: {…} })`, even empty, to give each test a fresh site in place of the shared one. */
  siteEnv: Env | undefined;
  /** The site that `page.goto('/')` reaches. Unless `siteEnv` is set, it holds the rows of earlier tests. */
  site: Site;
  /** Starts one more site, for this test alone. Reach it by its `url`. */
  startSite(env?: Env): Promise<Site>;
  signIn(page: Page): Promise<void>;
  /** Declares errors or foreign requests that this test provokes, such as `/status of 409/`. */
  allowProblems(...patterns: RegExp[]): void;
  origins: Set<string>;
};

type WorkerFixtures = { sharedSite(): Promise<Site> };

const open = (env?: Env): Promise<Site> => openSite(process.env.TEST_TEMPLATE_URL ?? '', env);

export const test = base.extend<TestFixtures, WorkerFixtures>({
  siteEnv: [undefined, { option: true }],

  sharedSite: [
    async ({ browserName: _ }, use) => {
      let site: Promise<Site> | undefined;
      await use(() => {
        site ??= open();
        return site;
      });
      await (await site)?.close();
    },
    { scope: 'worker' },
  ],

  origins: ({ browserName: _ }, use) => use(new Set()),

  async startSite({ browser, origins }, use) {
    const sites: Site[] = [];
    await use(async (env) => {
      const site = await open(env);
      sites.push(site);
      origins.add(site.url);
      return {
        ...site,
        async restart(extra) {
          // A page left open would go on calling the server while it is down.
          const pages = browser.contexts().flatMap((context) => context.pages());
          await Promise.all(pages.map((page) => page.goto('about:blank')));
          await site.restart(extra);
        },
      };
    });
    await Promise.all(sites.map((site) => site.close()));
  },

  async site({ siteEnv, sharedSite, startSite, origins }, use, testInfo) {
    const site = await (siteEnv ? startSite(siteEnv) : sharedSite());
    origins.add(site.url);
    await use(site);
    if (testInfo.status !== testInfo.expectedStatus) {
      await testInfo.attach('server log', { body: site.output().slice(-4000) });
    }
  },

  baseURL: ({ site }, use) => use(site.url),

  signIn: ({ site }, use) => use(site.signIn),

  // Each test is a different visitor behind the proxy, so that none uses up another's rate limits.
  extraHTTPHeaders: ({ extraHTTPHeaders }, use) =>
    use({ 'X-Forwarded-For': `10.${randomBytes(3).join('.')}`, ...extraHTTPHeaders }),

  allowProblems: [
    async ({ context, origins }, use) => {
      const allowed = [SIGNED_OUT];
      const problems = await watchForProblems(context, (origin) => origins.has(origin));
      await use((...patterns) => allowed.push(...patterns));
      const unexpected = problems.filter((problem) => !allowed.some((pattern) => pattern.test(problem)));
      expect(unexpected, 'problems in the browser (declare expected ones with allowProblems)').toEqual([]);
    },
    { auto: true },
  ],
});

/** Fails on any WCAG 2.2 AA violation that axe finds in the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  // Halfway through a fade, colours have the wrong contrast.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
    }
  });
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    // The other mode opens a second page for each check, and serves only pages with foreign frames.
    .setLegacyMode()
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  expect(found, `accessibility of ${page.url()}`).toEqual([]);
}
