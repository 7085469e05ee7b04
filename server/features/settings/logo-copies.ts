import type { Sharp } from 'sharp';
import { fieldError } from '../../platform/errors';

export type LogoCopies = { smallWebp: Buffer; largePng: Buffer; width: number; height: number };

const MAX_PIXELS = 25_000_000;
/** Twice the room that the header gives it. */
const SMALL = { width: 320, height: 64 };
/** Every page carries the small copy, so a busy image gives up quality to come near this. */
const SMALL_BYTES = 4000;
const LARGE = { width: 800, height: 400 };

/** How PNG, JPEG and WebP files begin, in hexadecimal. The decoder reads more formats, and is shown none of them. */
const SIGNATURE = /^(89504e470d0a1a0a|ffd8ff|52494646.{8}57454250)/;

const NOT_AN_IMAGE = { it: 'carica un’immagine PNG, JPEG o WebP', en: 'upload a PNG, JPEG or WebP image' };
const DAMAGED = { it: 'l’immagine è danneggiata o incompleta', en: 'the image is damaged or incomplete' };
const TOO_MANY_PIXELS = {
  it: 'l’immagine supera il limite di 25 milioni di pixel',
  en: 'the image is over the limit of 25 million pixels',
};

async function shrink(image: Sharp, quality = 85): Promise<Omit<LogoCopies, 'largePng'>> {
  const { data, info } = await image
    .clone()
    .webp({ quality, alphaQuality: quality, effort: 6 })
    .toBuffer({ resolveWithObject: true });
  if (data.length > SMALL_BYTES && quality > 25) return shrink(image, quality - 20);
  return { smallWebp: data, width: info.width, height: info.height };
}

/** Decodes an upload and draws it anew, upright and without its metadata. The upload itself is never served. */
export async function makeLogoCopies(upload: Buffer): Promise<LogoCopies> {
  if (!SIGNATURE.test(upload.toString('hex', 0, 12))) throw fieldError('wrong_type', 'logo', NOT_AN_IMAGE);
  // A native library that most processes never need.
  const { default: sharp } = await import('sharp');
  const damaged = (): never => {
    throw fieldError('invalid', 'logo', DAMAGED);
  };

  const image = sharp(upload, { autoOrient: true, failOn: 'error', limitInputPixels: false });
  const { width, height } = await image.metadata().catch(damaged);
  if (width * height > MAX_PIXELS) throw fieldError('too_large', 'logo', TOO_MANY_PIXELS);

  const largePng = await image
    .resize({ ...LARGE, fit: 'inside', withoutEnlargement: true })
    .png()
    .toBuffer()
    .catch(damaged);
  return { largePng, ...(await shrink(sharp(largePng).resize({ ...SMALL, fit: 'inside' }))) };
}
