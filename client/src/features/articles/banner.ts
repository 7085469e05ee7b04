import type { PictureRef } from '@shared/rules/pictures';

/** A small or upright cover would be blurred or beheaded across the page, so it opens the text instead. */
export const isBanner = ({ width, height }: Pick<PictureRef, 'width' | 'height'>): boolean =>
  width >= 1080 && width >= height * 1.3;
