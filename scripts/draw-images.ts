/** Draws the default bitmap icons, and the ground of the link previews: `npx tsx scripts/draw-images.ts`. */
import { readFile, writeFile } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import { BASTION, onSide, PLAN, trace } from '../client/src/ui/fort-plan';
import { ico } from '../server/http/brand-images/icon';
import { launchOptions } from '../tests/support/chromium';

const tokens = await readFile('client/src/styles/tokens.css', 'utf8');
const icon = await readFile('client/public/favicon.svg', 'utf8');

const ground = `
  <style>${tokens} body { background: var(--bg) }</style>
  <svg viewBox="-280 -280 560 560" fill="none" style="position: fixed; width: 720px; left: 745px; top: -45px">
    <path d="${PLAN.contours}${PLAN.streets}" stroke="var(--line)" />
    <path d="${PLAN.outworks}" stroke="var(--line-strong)" />
    <path d="${[0, 5, 6, 7].map((side) => trace(onSide(BASTION, side))).join('')}" fill="var(--accent)" />
    <path d="${PLAN.wall}${PLAN.square}" stroke="var(--text)" stroke-width="1.5" />
  </svg>`;

const browser = await chromium.launch(launchOptions());

async function draw(html: string, width: number, height = width): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="margin: 0; overflow: hidden">${html}</body>`);
  return page.screenshot({ omitBackground: true });
}

await writeFile('server/assets/preview-ground.png', await draw(ground, 1200, 630));
await writeFile('client/public/apple-touch-icon.png', await draw(icon.replace(' rx="4"', ''), 180));
await writeFile('client/public/favicon.ico', ico(await draw(icon, 48), 48));
await browser.close();
