import { type PictureRef, picturePath, pictureWidths } from '@shared/rules/pictures';
import type { ReactNode } from 'react';

type Props = {
  picture: PictureRef;
  /** How wide the layout shows it, as the `sizes` attribute. */
  sizes: string;
  className?: string;
  /** For a picture on the first screen. */
  isEager?: boolean;
};

export function Picture({ picture, sizes, className, isEager }: Props): ReactNode {
  const { id, width, height, alt, pass } = picture;
  const address = (size: number): string => picturePath(id, size) + (pass ? `?pass=${pass}` : '');
  return (
    <img
      loading={isEager ? undefined : 'lazy'}
      fetchPriority={isEager ? 'high' : 'low'}
      decoding="async"
      sizes={sizes}
      srcSet={pictureWidths(width)
        .map((size) => `${address(size)} ${size}w`)
        .join(', ')}
      src={address(width)}
      width={width}
      height={height}
      alt={alt}
      className={className}
    />
  );
}
