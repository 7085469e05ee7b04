/** Draws the link previews and the bitmap icons into `client/public`: `npx tsx scripts/draw-images.ts`. */
import { readFile, writeFile } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import { BASTION, onSide, PLAN, trace } from '../client/src/ui/fort-plan';
import { homeEn as en } from '../shared/texts/home.en';
import { homeIt as it } from '../shared/texts/home.it';
import { launchOptions } from '../tests/support/chromium';

const font = await readFile('client/src/styles/archivo.woff2', 'base64');
const tokens = await readFile('client/src/styles/tokens.css', 'utf8');
const icon = await readFile('client/public/favicon.svg', 'utf8');

/** It leaves the brand out, because that is a setting. A preview shows it as text beside the picture. */
const preview = ({ hero, head }: typeof it): string => `
  <style>
    @font-face { font-family: Archivo; src: url(data:font/woff2;base64,${font}); font-weight: 400 600; font-stretch: 100% 118% }
    ${tokens}
    body { background: var(--bg); color: var(--text); font-family: Archivo; display: flex; align-items: center; height: 630px }
    h1 { font-size: 68px; font-weight: 600; font-stretch: 118%; line-height: 1.05; letter-spacing: -0.02em; margin: 0 }
    p { font-size: 28px; color: var(--muted); border-top: 1px solid var(--line-strong); margin: 36px 0 0; padding-top: 20px }
  </style>
  <div style="width: 600px; margin-left: 72px"><h1>${hero.title}</h1><p>${head.title}</p></div>
  <svg viewBox="-280 -280 560 560" fill="none" style="position: fixed; width: 720px; left: 690px">
    <path d="${PLAN.contours}${PLAN.streets}" stroke="var(--line)" />
    <path d="${PLAN.outworks}" stroke="var(--line-strong)" />
    <path d="${[0, 5, 6, 7].map((side) => trace(onSide(BASTION, side))).join('')}" fill="var(--accent)" />
    <path d="${PLAN.wall}${PLAN.square}" stroke="var(--text)" stroke-width="1.5" />
  </svg>`;

/** An ICO file is a directory of images, and may hold a PNG as it is. */
function ico(png: Buffer, size: number): Buffer {
  const directory = Buffer.from([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  directory.writeUInt32LE(png.length, 14);
  return Buffer.concat([directory, png]);
}

const browser = await chromium.launch(launchOptions());

async function draw(html: string, width: number, height = width): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="margin: 0; overflow: hidden">${html}</body>`);
  return page.screenshot({ omitBackground: true });
}

await writeFile('client/public/share-it.png', await draw(preview(it), 1200, 630));
await writeFile('client/public/share-en.png', await draw(preview(en), 1200, 630));
await writeFile('client/public/apple-touch-icon.png', await draw(icon.replace(' rx="4"', ''), 180));
await writeFile('client/public/favicon.ico', ico(await draw(icon, 48), 48));
await browser.close();
