import { type Browser, chromium, type Locator, type Page } from '@playwright/test';
import { launchOptions } from '../../tests/support/chromium';
import { type Benchmark, percentile, printResult } from './benchmark';
import { withFullSite } from './full-site';

/** Lighthouse's slow 4G and its processor. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_638_400 / 8, uploadThroughput: 768_000 / 8 };
const CPU_SLOWDOWN = 4;
const READING_MS = 3000;

type Dialog = { path: string; usableWith: string; button(page: Page): Promise<Locator> };

const DIALOGS: Record<string, Dialog> = {
  booking: {
    path: '/',
    usableWith: 'input[type=radio]',
    button: async (page) =>
      page
        .getByRole('main')
        .getByRole('button', { name: /^Prenota/ })
        .first(),
  },
  quote: {
    path: '/soc',
    usableWith: 'input[name=email]',
    async button(page) {
      await page.getByRole('tab', { name: 'Configuratore' }).tap();
      await page.getByRole('checkbox', { name: 'Sicurezza DNS' }).tap();
      return page.getByRole('button', { name: 'Richiedi preventivo' });
    },
  },
  application: {
    path: '/careers',
    usableWith: 'input[name=email]',
    button: async (page) => page.getByRole('button', { name: 'Candidatura spontanea' }).first(),
  },
};

/** Runs in the page: the time from the finger's leaving the screen until the control has been painted. */
const stopwatch = (control: string): string => `void (window.waited = new Promise((resolve) => {
  addEventListener('pointerup', function look(tap) {
    const isThere = document.querySelector('[role=dialog] ${control}');
    if (isThere) requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - tap.timeStamp)));
    else requestAnimationFrame(() => look(tap));
  }, { once: true, capture: true });
}))`;

async function timeTap(browser: Browser, url: string, dialog: Dialog, hasScrolled: boolean): Promise<number> {
  const context = await browser.newContext({ viewport: { width: 412, height: 823 }, isMobile: true, hasTouch: true });
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Network.emulateNetworkConditions', NETWORK);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.goto(url + dialog.path);
  await page.locator('html[data-ready]').waitFor();
  if (hasScrolled) await page.evaluate('scrollTo(0, 40)');
  await page.waitForTimeout(READING_MS);
  const button = await dialog.button(page);
  await page.evaluate(stopwatch(dialog.usableWith));
  await button.tap();
  return page.evaluate<number>('window.waited').finally(() => context.close());
}

export const benchmark: Benchmark<'runs'> = {
  description: 'from a tap to a usable dialog, on a slow phone',
  options: { runs: { help: 'taps to take the median of', value: 3 } },

  run: ({ runs }) =>
    withFullSite(500, async ({ app }) => {
      const browser = await chromium.launch(launchOptions());
      async function median(dialog: Dialog, hasScrolled: boolean): Promise<number> {
        const times: number[] = [];
        for (let run = 0; run < runs; run++) times.push(await timeTap(browser, app.url, dialog, hasScrolled));
        return percentile(times, 50);
      }
      try {
        const baselines = { 'booking on an untouched page': await median(DIALOGS.booking as Dialog, false) };
        for (const [label, dialog] of Object.entries(DIALOGS)) {
          printResult({ label, value: await median(dialog, true), unit: 'ms', baselines, target: { atMost: 500 } });
        }
      } finally {
        await browser.close();
      }
    }),
};
