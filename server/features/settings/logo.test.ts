import sharp from 'sharp';
import { expect, test } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { readLogoPng } from '../../platform/logo';

const app = appForTests();

const picture = (width = 600, height = 200, background = '#c03') =>
  sharp({ create: { width, height, channels: 3, background } });

async function upload(content: Buffer, name = 'logo.png') {
  return (await app.admin()).put('/api/admin/logo').attach('logo', content, name);
}

const publicLogo = async () => (await app.visitor().get('/api/site')).body.logo;
const smallCopy = (version: string) => app.visitor().get(`/api/logo/${version}/small.webp`);

test.each(['png', 'jpeg', 'webp'] as const)(
  'a %s, whatever its name, is served for good and printable',
  async (format) => {
    expect((await upload(await picture(2400, 800).toFormat(format).toBuffer(), 'logo.txt')).status).toBe(200);
    const { image } = await publicLogo();
    expect(image).toMatchObject({ width: 192, height: 64 });

    const small = await smallCopy(image.version).expect('Content-Type', 'image/webp');
    expect(small.headers['cache-control']).toContain('immutable');
    expect(await sharp(small.body).metadata()).toMatchObject({ format: 'webp', width: 192, height: 64 });

    const large = await app.visitor().get(`/api/logo/${image.version}/large.png`).expect('Content-Type', 'image/png');
    expect(await sharp(large.body).metadata()).toMatchObject({ format: 'png', width: 800 });
    expect(await readLogoPng(app.ctx.db)).toEqual(large.body);
  },
);

test('a photograph is turned upright and loses its metadata', async () => {
  await upload(await picture().withMetadata({ orientation: 6 }).jpeg().toBuffer());
  const copy = await sharp((await readLogoPng(app.ctx.db)) as Buffer).metadata();
  expect(copy.height).toBeGreaterThan(copy.width);
  expect(copy.exif).toBeUndefined();
});

test('a print shop’s CMYK or 16-bit file becomes plain 8-bit RGB', async () => {
  for (const file of [picture().toColourspace('cmyk').jpeg(), picture().toColourspace('rgb16').png()]) {
    await upload(await file.toBuffer());
    const copy = await sharp((await readLogoPng(app.ctx.db)) as Buffer).metadata();
    expect(copy).toMatchObject({ space: 'srgb', depth: 'uchar' });
  }
});

test('a busy image gives up quality to keep pages light', async () => {
  const noise = { type: 'gaussian', mean: 128, sigma: 20 } as const;
  const file = await sharp({ create: { width: 320, height: 64, channels: 3, background: '#000', noise } })
    .png()
    .toBuffer();
  const { version } = (await upload(file)).body.image;
  expect((await sharp(file).webp().toBuffer()).length).toBeGreaterThan(4000);
  expect((await smallCopy(version)).body.length).toBeLessThan(4000);
});

test('a refused file says why, and leaves the logo as it was', async () => {
  const good = await picture().png().toBuffer();
  await upload(good);
  const before = await publicLogo();
  const refusals: [Buffer, number, string][] = [
    [Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), 415, 'PNG, JPEG o WebP'],
    [await picture().gif().toBuffer(), 415, 'PNG, JPEG o WebP'],
    [good.subarray(0, 12), 400, 'danneggiata'],
    [good.subarray(0, good.length / 2), 400, 'danneggiata'],
    [await picture(5001, 5000).png({ compressionLevel: 1 }).toBuffer(), 413, '25 milioni di pixel'],
    [Buffer.concat([good, Buffer.alloc(5 * 1024 * 1024)]), 413, '5 MB'],
  ];
  for (const [content, status, reason] of refusals) {
    const answer = await upload(content);
    expect([answer.status, answer.body.message]).toEqual([status, expect.stringContaining(reason)]);
  }
  expect(await publicLogo()).toEqual(before);
});

test('a new logo has a new address, and a removed one has none', async () => {
  const first = (await upload(await picture().png().toBuffer())).body.image.version;
  await smallCopy(first).expect(200);
  const second = (await upload(await picture(600, 200, '#03c').png().toBuffer())).body.image.version;
  await smallCopy(first).expect(404).expect('Cache-Control', 'no-store');
  await smallCopy(second).expect(200);

  await (await app.admin()).delete('/api/admin/logo').expect(200);
  await smallCopy(second).expect(404);
  expect((await publicLogo()).image).toBeNull();
  expect(await readLogoPng(app.ctx.db)).toBeNull();
});

test('simultaneous uploads leave one logo, the one that the site names', async () => {
  const files = await Promise.all(['#100', '#200', '#300'].map((colour) => picture(60, 20, colour).png().toBuffer()));
  const answers = await Promise.all(files.map((file) => upload(file)));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(await app.sql('select version from logos')).toEqual([{ version: (await publicLogo()).image.version }]);
});

test('the image and the way it is shown are saved without disturbing each other', async () => {
  const { image } = (await upload(await picture().png().toBuffer())).body;
  const look = { withName: false, onWhite: true };
  await (await app.admin())
    .put('/api/admin/settings/logo')
    .send({ ...look, image: null })
    .expect(200, { ...look, image });
  expect((await upload(await picture(90, 90).png().toBuffer())).body).toMatchObject(look);
});

test('only the admin changes the logo', async () => {
  await app
    .visitor()
    .put('/api/admin/logo')
    .attach('logo', await picture().png().toBuffer(), 'logo.png')
    .expect(401);
  await app.visitor().delete('/api/admin/logo').expect(401);
});
