import type { Page } from '@playwright/test';

/** Opens an address and waits until the prerendered page has come alive. */
export async function open(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await whenReady(page);
}

export async function whenReady(page: Page): Promise<void> {
  await page.locator('html[data-ready]').waitFor();
  // Most of a page waits for a sign of its visitor.
  await page.locator('html').dispatchEvent('scroll');
  await page.waitForFunction(() => !document.querySelector('[data-waiting]'));
}

/** Keeps the site's scripts from arriving until the returned function is called, as a slow connection would. */
export async function holdScripts(page: Page, names = '*'): Promise<() => void> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(`**/assets/${names}.js`, (route) => released.then(() => route.continue()));
  return release;
}

/** After `page.clock.install()`: from here on, the page's time passes only with `page.clock.runFor`. */
export async function stopClock(page: Page): Promise<void> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 20_000);
}
