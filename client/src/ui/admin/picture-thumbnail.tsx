import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';

const CHEQUERS = { background: 'repeating-conic-gradient(#b9c4c2 0 25%, #a9b6b4 0 50%) 0 0 / 12px 12px' };

type Props = { picture: { id: string; width: number; height: number }; width: 320 | 1080; className: string };

/** The whole picture in a box. The chequers behind it show a transparent logo, dark or white, in either theme. */
export function PictureThumbnail({ picture, width, className }: Props): ReactNode {
  return (
    <span className={cx('relative block shrink-0 overflow-hidden rounded-control bg-raised', className)}>
      <img
        loading="lazy"
        src={`/api/admin/pictures/${picture.id}/${width}`}
        alt=""
        style={CHEQUERS}
        className="absolute inset-0 m-auto max-h-full max-w-full"
      />
    </span>
  );
}
