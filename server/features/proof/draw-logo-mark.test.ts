import sharp from 'sharp';
import { expect, test } from 'vitest';
import { drawLogoMark } from './draw-logo-mark';

/** A frame of 200 by 100 with wide margins, stored as the library stores pictures. */
function logo(ink: string, ground: string): Promise<Buffer> {
  const frame = `<path d="M100 100h200v100H100zM130 130v40h140v-40z" fill="${ink}"/>`;
  const drawing = `<svg width="400" height="300"><path d="M0 0h400v300H0z" fill="${ground}"/>${frame}</svg>`;
  return sharp(Buffer.from(drawing)).webp().toBuffer();
}

test.each([
  ['black', 'white'],
  ['black', 'none'],
  ['white', 'none'],
  ['white', 'navy'],
  ['gold', 'white'],
  ['gold', 'none'],
  ['silver', 'white'],
])('%s on %s becomes solid ink on nothing, without margins', async (ink, ground) => {
  const { data, info } = await sharp(await drawLogoMark(await logo(ink, ground)))
    .extractChannel('alpha')
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect(info.width / info.height).toBeCloseTo(2, 0.5);
  expect(data[12 * info.width + 96]).toBeGreaterThan(230);
  expect(data[48 * info.width + 96]).toBeLessThan(10);
});

test.each(['white', 'none'])('a picture that is all %s is drawn without an error', async (colour) => {
  expect((await sharp(await drawLogoMark(await logo(colour, colour))).metadata()).format).toBe('webp');
});
