import sharp, { type Color, type Region } from 'sharp';
import { drawText, widthOf } from './lettering';
import { type Brand, COLOURS } from './look';

/** A drawing wider than this many times its height can't be read in a tab. */
const MAX_ASPECT = 1.7;
/** Of the drawing’s height: wider than the space between two letters. */
const MIN_GAP = 0.12;
/** Of 255: less than this from the background is noise. */
const INK_THRESHOLD = 40;

type Ink = (x: number, y: number) => boolean;

const range = (from: number, length: number): number[] => Array.from({ length }, (_, index) => from + index);

function boxAround(isInk: Ink, columns: number[], height: number): Region {
  const rows = range(0, height).filter((y) => columns.some((x) => isInk(x, y)));
  const [left = 0, top = 0] = [columns[0], rows[0]];
  return { left, top, width: (columns.at(-1) ?? 0) - left + 1, height: (rows.at(-1) ?? 0) - top + 1 };
}

/** The whole drawing if it is squarish, or else the symbol that it starts with, if that stands apart. */
function findMark(isInk: Ink, width: number, height: number): Region | undefined {
  const columns = range(0, width).filter((x) => range(0, height).some((y) => isInk(x, y)));
  if (columns.length === 0) return { left: 0, top: 0, width, height };
  const whole = boxAround(isInk, columns, height);
  if (whole.width <= MAX_ASPECT * whole.height) return whole;

  const gapAfter = (index: number): number => (columns[index + 1] ?? 0) - (columns[index] ?? 0) - 1;
  const isSquarish = (index: number): boolean => {
    const aspect = ((columns[index] ?? 0) - whole.left + 1) / whole.height;
    return aspect >= 0.5 && aspect <= MAX_ASPECT;
  };
  const gaps = [...columns.keys()].filter((index) => gapAfter(index) >= MIN_GAP * whole.height && isSquarish(index));
  const [widest] = gaps.sort((a, b) => gapAfter(b) - gapAfter(a));
  return widest === undefined ? undefined : boxAround(isInk, columns.slice(0, widest + 1), height);
}

function drawInitial(name: string, side: number): Promise<Buffer> {
  const initial = /[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase() ?? '';
  const letter = drawText(initial, 76, (100 - widthOf(initial, 76)) / 2, 76, COLOURS.accent);
  const svg = `<svg viewBox="0 0 100 100" width="${side}" height="${side}"><path d="M0 0h100v100H0z" fill="${COLOURS.bg}"/>${letter}</svg>`;
  return sharp(Buffer.from(svg)).png({ palette: true }).toBuffer();
}

/** A square PNG of the logo's mark on the ground that the header gives it, or else of the brand's initial. */
export async function drawIcon({ name, logo }: Brand, side: number, margin: number): Promise<Buffer> {
  if (!logo) return drawInitial(name, side);
  const { data, info } = await sharp(logo.png).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  // The first pixel stands for the background.
  const [r = 0, g = 0, b = 0, alpha = 0] = data;
  const isOpaque = alpha > 255 - INK_THRESHOLD;
  const isInk: Ink = (x, y) =>
    (isOpaque ? [0, 1, 2, 3] : [3]).some(
      (channel) =>
        Math.abs(data.readUInt8(4 * (y * info.width + x) + channel) - data.readUInt8(channel)) > INK_THRESHOLD,
    );
  const mark = findMark(isInk, info.width, info.height);
  if (!mark || mark.width > MAX_ASPECT * mark.height) return drawInitial(name, side);

  const headerGround = logo.onWhite ? '#fff' : COLOURS.bg;
  const background: Color = isOpaque ? { r, g, b } : headerGround;
  return sharp(logo.png)
    .extract(mark)
    .flatten({ background })
    .resize(side - 2 * margin, side - 2 * margin, { fit: 'contain', background })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
    .png({ palette: true })
    .toBuffer();
}

/** An ICO file is a directory of images, and may hold a PNG as it is. */
export function ico(png: Buffer, side: number): Buffer {
  const directory = Buffer.from([0, 0, 1, 0, 1, 0, side, side, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  directory.writeUInt32LE(png.length, 14);
  return Buffer.concat([directory, png]);
}
