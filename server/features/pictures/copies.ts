import { MAX_PICTURE_SIDE, pictureWidths } from '@shared/rules/pictures';
import { Mutex, withTimeout } from 'async-mutex';
import type { Metadata } from 'sharp';
import { AppError } from '../../platform/errors';
import { checkFormat, refusal } from './formats';

export type PictureCopies = { width: number; height: number; files: { width: number; content: Buffer }[] };

/** An ordinary JPEG shrinks as it is decoded. Anything else may have to be held in memory whole. */
const MAX_MEGAPIXELS = { streamed: 210, whole: 50 };
const STEP_SECONDS = 20;
const QUEUE_MS = 20_000;

/** One picture at a time in a process, so that uploads leave memory and a core to the visitors. */
const decoder = withTimeout(new Mutex(), QUEUE_MS, new AppError('unavailable', undefined, { retryAfterSeconds: 10 }));

function refuse(error: Error): never {
  if (error.message.includes('timeout')) {
    throw refusal('too_large', {
      it: 'L’elaborazione richiede troppo tempo. Salvane una copia più piccola come JPEG e carica quella.',
      en: 'It takes too long to process. Save a smaller copy as JPEG and upload that.',
    });
  }
  throw refusal('invalid', {
    it: 'Il file è danneggiato o incompleto. Esportalo di nuovo dall’originale.',
    en: 'The file is damaged or incomplete. Export it again from the original.',
  });
}

function checkSize({ format, isProgressive, width, height }: Metadata): void {
  const limit = format === 'jpeg' && !isProgressive ? MAX_MEGAPIXELS.streamed : MAX_MEGAPIXELS.whole;
  if (width * height <= limit * 1_000_000) return;
  throw refusal('too_large', {
    it: `Con ${width} × ${height} pixel supera il limite di ${limit} megapixel. Riducila a ${MAX_PICTURE_SIDE} pixel di lato e riprova.`,
    en: `At ${width} × ${height} pixels it is over the limit of ${limit} megapixels. Reduce it to ${MAX_PICTURE_SIDE} pixels a side and try again.`,
  });
}

async function draw(upload: Buffer): Promise<PictureCopies> {
  // A native library that most processes never need.
  const { default: sharp } = await import('sharp');
  // Some phones write JPEGs that draw a warning, and look right.
  const image = sharp(upload, { autoOrient: true, failOn: 'error', limitInputPixels: false });
  const metadata = await image.metadata().catch(refuse);
  checkSize(metadata);
  // Left alone, the decoder takes a 16-bit image with a profile to P3. Asked for sRGB, it misreads one without.
  if (metadata.hasProfile) image.withIccProfile('srgb');

  // Bare pixels carry no metadata on to the copies.
  const { data, info } = await image
    .resize(MAX_PICTURE_SIDE, MAX_PICTURE_SIDE, { fit: 'inside', withoutEnlargement: true })
    .raw()
    .timeout({ seconds: STEP_SECONDS })
    .toBuffer({ resolveWithObject: true })
    .catch(refuse);
  const raw = { width: info.width, height: info.height, channels: info.channels };
  // A PNG is mostly a logo or a screenshot, whose edges and lettering need more care than a photograph's.
  const look = metadata.format === 'png' ? { quality: 85, smartSubsample: true } : { quality: 75 };

  const files: PictureCopies['files'] = [];
  for (const width of pictureWidths(raw.width)) {
    const copy = sharp(data, { raw }).resize({ width }).webp(look).timeout({ seconds: STEP_SECONDS });
    files.push({ width, content: await copy.toBuffer().catch(refuse) });
  }
  return { width: raw.width, height: raw.height, files };
}

/** Draws an upload anew at each width: upright, in sRGB and without its metadata. */
export function makeCopies(upload: Buffer): Promise<PictureCopies> {
  checkFormat(upload);
  return decoder.runExclusive(() => draw(upload));
}
