/** Twice the box that the pages give a logo. */
const MARK = { width: 320, height: 96 };
/** Differences below this share of the ink's strength are a JPEG's noise. */
const NOISE = 0.12;

/** Four bytes a pixel: red, green, blue and opacity. */
type Pixels = Buffer;
type Colour = number[];

const colourAt = (data: Pixels, pixel: number): Colour => [...data.subarray(pixel * 4, pixel * 4 + 3)];
const opacityAt = (data: Pixels, pixel: number): number => (data[pixel * 4 + 3] ?? 255) / 255;

/** The colour that the logo was drawn for: that of its corner or, if it is transparent, one that its outline shows on. */
function groundOf(pixels: Pixels): Colour {
  let [outline, whiteOutline] = [0, 0];
  for (let pixel = 0; pixel < pixels.length / 4; pixel++) {
    if (opacityAt(pixels, pixel) < 0.5 || opacityAt(pixels, pixel - 1) >= 0.5) continue;
    outline++;
    if (Math.min(...colourAt(pixels, pixel)) > 215) whiteOutline++;
  }
  if (outline === 0 && opacityAt(pixels, 0) >= 0.5) return colourAt(pixels, 0);
  return whiteOutline > outline / 4 ? [0, 0, 0] : [255, 255, 255];
}

/**
 * Redraws a logo as black ink on nothing, without its margins, so that a page can show it in either theme. Whatever
 * differs from the logo's ground is ink: dark on white, white on a colour and white on transparent all work.
 */
export async function drawLogoMark(picture: Buffer): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const { data: pixels, info } = await sharp(picture)
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const ground = groundOf(pixels);
  const ink = new Uint8Array(width * height).map((_, pixel) => {
    let difference = 0;
    for (let channel = 0; channel < 3; channel++) {
      difference = Math.max(difference, Math.abs((pixels[pixel * 4 + channel] ?? 0) - (ground[channel] ?? 0)));
    }
    return difference * opacityAt(pixels, pixel);
  });
  const strongest = ink.reduce((most, each) => Math.max(most, each), 1);

  const mark = new Uint8ClampedArray(width * height * 4);
  for (const [pixel, strength] of ink.entries()) mark[pixel * 4 + 3] = (255 * (strength / strongest - NOISE)) / 0.7;
  return sharp(mark, { raw: { width, height, channels: 4 } })
    .trim({ background: '#0000' })
    .resize({ ...MARK, fit: 'inside' })
    .webp({ alphaQuality: 60 })
    .toBuffer();
}
