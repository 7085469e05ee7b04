import type { Language } from './language';
import { MIB } from './limits';

export const MAX_PICTURE_BYTES = 20 * MIB;
export const MAX_ALT_LENGTH = 300;

const WIDTHS = [160, 320, 480, 720, 1080, 1440];
/** The largest copy fits in a square of this side. */
export const MAX_PICTURE_SIDE = 2000;

/** What a page needs to show a picture. `alt` is in the reader's language, and empty for a decoration. */
export type PictureRef = {
  id: string;
  width: number;
  height: number;
  alt: string;
  /** Only in a private preview, whose reader it lets see a picture that is not public yet. */
  pass?: string;
};

/** The widths at which a picture is kept, up to its own. */
export function pictureWidths(fullWidth: number): number[] {
  return [...WIDTHS.filter((width) => width < fullWidth * 0.9), fullWidth];
}

/** Answers with the narrowest copy that is at least this wide, or else the widest. */
export function picturePath<const Id extends string, const Width extends number | string>(
  id: Id,
  width: Width,
): `/api/pictures/${Id}/${Width}` {
  return `/api/pictures/${id}/${width}`;
}

type Description = { altIt: string; altEn: string; isDecorative: boolean };

export function isDescribed({ altIt, altEn, isDecorative }: Description): boolean {
  return isDecorative || altIt !== '' || altEn !== '';
}

/** A description in the other language serves a listener better than none. */
export function pictureRef(picture: Description & Omit<PictureRef, 'alt'>, language: Language): PictureRef {
  const { id, width, height, altIt, altEn, isDecorative } = picture;
  const alt = language === 'en' ? altEn || altIt : altIt || altEn;
  return { id, width, height, alt: isDecorative ? '' : alt };
}
