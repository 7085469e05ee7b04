import { MAX_PICTURE_BYTES, pictureWidths } from '@shared/rules/pictures';
import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { appForTests } from '../../../tests/support/app';

const app = appForTests();

const GREEN = [40, 160, 90];
const plain = (width = 300, height = 200) => sharp({ create: { width, height, channels: 3, background: '#28a05a' } });

async function upload(content: Buffer, name = 'IMG_0001.JPG') {
  const admin = await app.admin();
  const answer = await admin.post('/api/admin/pictures').set('Accept-Language', 'en').attach('picture', content, name);
  const read = async (width = 2000) =>
    sharp(
      (await admin.get(`/api/admin/pictures/${answer.body.id}/${width}`).expect('Content-Type', 'image/webp')).body,
    );
  return { status: answer.status, body: answer.body, read };
}

async function expectColour(image, left: number, top: number, colour: number[]) {
  const pixel = await image.clone().extract({ left, top, width: 1, height: 1 }).raw().toBuffer();
  for (const [channel, value] of colour.entries()) expect(Math.abs(pixel[channel] - value)).toBeLessThan(6);
}

test('a phone’s photo comes out upright, smaller and without its place or camera', async () => {
  const corner = await sharp({ create: { width: 400, height: 400, channels: 3, background: '#000' } })
    .png()
    .toBuffer();
  const photo = await plain(2400, 1200)
    .composite([{ input: corner, left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Make: 'Telefonino' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '45/1 54/1 19/1' } })
    .jpeg()
    .toBuffer();
  expect(photo.includes('Telefonino')).toBe(true);

  const { body, read } = await upload(photo);
  expect(body).toMatchObject({ width: 1000, height: 2000, fileName: 'IMG_0001.JPG', uses: [] });
  await expectColour(await read(), 950, 50, [0, 0, 0]);
  await expectColour(await read(), 50, 50, GREEN);
  for (const { content } of await app.sql('select content from picture_files')) {
    const { exif, xmp, icc, orientation } = await sharp(content).metadata();
    expect([exif, xmp, icc, orientation].filter(Boolean)).toEqual([]);
  }
  const widthAt = async (asked: number) => (await (await read(asked)).metadata()).width;
  expect([await widthAt(1), await widthAt(320), await widthAt(321), await widthAt(99_999)]).toEqual([
    160, 320, 480, 1000,
  ]);
});

test.each([
  ['Display P3', () => plain().withIccProfile('p3').jpeg({ quality: 100 })],
  ['a 16-bit PNG in Display P3', () => plain().toColourspace('rgb16').withIccProfile('p3').png()],
  ['a 16-bit PNG', () => plain().toColourspace('rgb16').png()],
  ['a progressive JPEG', () => plain().jpeg({ progressive: true })],
  ['WebP', () => plain().webp()],
  ['AVIF', () => plain().avif({ effort: 0 })],
  ['GIF', () => plain().gif()],
])('%s keeps its colour', async (_, make) => {
  await expectColour(await (await upload(await make().toBuffer())).read(), 10, 10, GREEN);
});

test('a logo keeps its transparency', async () => {
  const { read } = await upload(await plain().ensureAlpha(0.5).png().toBuffer());
  await expectColour(await read(), 10, 10, [...GREEN, 128]);
});

test.each([
  ['HEIC', '\0\0\0\x24ftypheic\0\0\0\0mif1MiHBMiHEMiPrmiaf', /HEIC.*export it as JPEG/],
  ['a Live Photo’s video', '\0\0\0\x14ftypqt  \0\0\0\0qt  ', /video/],
  ['RAW', 'MM\0*\0\0\0\x08', /RAW.*JPEG/],
  ['PDF', '%PDF-1.7', /PDF.*PNG/],
  ['SVG', '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', /SVG.*as a PNG/],
  ['a text', 'buongiorno', /save it as JPEG or PNG/],
])('%s, whatever its name, is refused with what to do', async (_, content, advice) => {
  const { status, body } = await upload(Buffer.from(content, 'latin1'));
  expect([status, body.message]).toEqual([415, expect.stringMatching(advice)]);
  expect(await app.count('pictures')).toBe(0);
});

test('a file that is cut short, too heavy or of too many pixels is refused', async () => {
  const whole = await plain(1200, 900).jpeg().toBuffer();
  expect((await upload(whole.subarray(0, whole.length / 2))).body.message).toMatch(/damaged or incomplete/);
  expect((await upload(Buffer.alloc(MAX_PICTURE_BYTES + 1))).body.message).toMatch(/20 MB/);

  // The size is in the frame's header, and nothing past it is decoded.
  whole.writeUInt32BE(20_000 * 0x1_0001, whole.indexOf('ffc0', 0, 'hex') + 5);
  expect((await upload(whole)).body.message).toMatch(/20000 × 20000.*210 megapixels/);
  expect(await app.count('pictures')).toBe(0);
});

test.each([
  [1, 1],
  [6000, 2],
  [2, 6000],
])('a picture of %i × %i can be stored', async (width, height) => {
  expect((await upload(await plain(width, height).png().toBuffer())).status).toBe(201);
});

test('the same file, sent twice at once and then again, is one picture', async () => {
  const file = await plain().png().toBuffer();
  const answers = [...(await Promise.all([upload(file), upload(file)])), await upload(file, 'copia.png')];
  expect(answers.map(({ status, body }) => [status, body.id])).toEqual(Array(3).fill([201, answers[0]?.body.id]));
  expect(await app.count('pictures')).toBe(1);
});

test('a picture’s widths rise, and end with its own', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2000 }), (full) => {
      const widths = pictureWidths(full);
      expect(widths).toEqual([...new Set(widths)].sort((a, b) => a - b));
      expect(widths.at(-1)).toBe(full);
    }),
    { seed: 1 },
  );
});
