import fc from 'fast-check';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { articleUrl, drafted } from '../../../tests/support/articles';
import { ensureBuilt } from '../../../tests/support/build';
import { drawIcon } from './icon';
import { fitText, widthOf } from './lettering';

beforeAll(ensureBuilt, 120_000);
const app = appForTests();

const get = (path: string) => app.visitor().get(path);
const logoOf = (shapes: string) =>
  sharp(Buffer.from(`<svg width="600" height="150">${shapes}</svg>`))
    .png()
    .toBuffer();
const SYMBOL_AND_NAME =
  '<circle cx="75" cy="75" r="60" fill="red"/><rect x="180" y="50" width="400" height="50" fill="blue"/>';

async function centreOf(png: Buffer): Promise<number[]> {
  const { width } = await sharp(png).metadata();
  const middle = { left: width / 2, top: width / 2, width: 1, height: 1 };
  return [...(await sharp(png).extract(middle).removeAlpha().raw().toBuffer())];
}

async function previewOf(page: string): Promise<{ address: string; image: Buffer }> {
  const content = /property="og:image" content="(.+?)"/.exec((await get(page)).text)?.[1] ?? '';
  const address = content.replace('&amp;', '&').slice(app.url.length);
  return { address, image: (await get(address).expect(200).expect('Content-Type', 'image/jpeg')).body };
}

test('each page has its own preview, and a new logo changes it and both icons', async () => {
  const [soc, english] = [await previewOf('/soc'), await previewOf('/en/soc')];
  expect(await sharp(soc.image).metadata()).toMatchObject({ width: 1200, height: 630 });
  expect(soc.image.equals(english.image)).toBe(false);

  const admin = await app.admin();
  await admin
    .put('/api/admin/logo')
    .attach('logo', await logoOf(SYMBOL_AND_NAME), 'logo.png')
    .expect(200);
  await expect.poll(async () => (await get('/soc')).text, { timeout: 10_000 }).toContain('href="/favicon.ico?v=');
  const after = await previewOf('/soc');
  expect(after.address).not.toBe(soc.address);
  expect(after.image.equals(soc.image)).toBe(false);
  expect(await centreOf((await get('/apple-touch-icon.png')).body)).toEqual([255, 0, 0]);
  expect(await centreOf((await get('/favicon.ico')).body.subarray(22))).toEqual([255, 0, 0]);
});

test('an article’s cover is its preview, and neither is public while it is a draft', async () => {
  const admin = await app.admin();
  const file = await logoOf('<rect width="600" height="150" fill="red"/>');
  const { id: coverId } = (await admin.post('/api/admin/pictures').attach('picture', file, 'rosso.png')).body;
  const article = await drafted(admin, { title: 'Copertina', coverId });
  const page = '/articles/copertina';
  await get(`/share.jpg?page=${page}`).expect(404);
  await get(`/api/pictures/${coverId}/160`).expect(404);

  await admin.post(articleUrl(article, '/publish')).send({}).expect(200);
  await expect.poll(async () => (await get(page)).status, { timeout: 10_000 }).toBe(200);
  await get(`/api/pictures/${coverId}/160`).expect(200);
  expect((await centreOf((await previewOf(page)).image))[0]).toBeGreaterThan(250);
});

test.each(['', '?page=/nowhere', '?page=/admin', '?page=/careers/unknown', '?page=/soc&page=/ai', '?page=soc'])(
  'there is no preview of "%s"',
  (query) => get(`/share.jpg${query}`).expect(404),
);

test('a logo with no symbol of its own gives way to the brand’s initial', async () => {
  const png = await logoOf('<rect x="20" y="50" width="560" height="50" fill="blue"/>');
  const icon = await drawIcon({ name: '«Iride»', logo: { png, onWhite: false, withName: true } }, 48, 4);
  expect(await centreOf(icon)).toEqual([0xf2, 0xc2, 0x30]);
});

test('any title stays inside its box', () => {
  const box = { width: 640, height: 320, largest: 48, smallest: 40, leading: 1.12 };
  const word = fc.oneof(fc.string({ maxLength: 40, size: 'max' }), fc.string({ unit: 'grapheme' }));
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const { lines, size } = fitText(words.join(' '), box);
      expect(lines.length * size * box.leading).toBeLessThanOrEqual(box.height);
      for (const line of lines) expect(widthOf(line, size)).toBeLessThanOrEqual(box.width);
    }),
    { seed: 1, numRuns: 30 },
  );
});
