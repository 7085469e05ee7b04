import type { PictureRef } from '@shared/rules/pictures';
import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';
import { Picture } from './picture';

type Props = { name: string; picture: PictureRef | null; sizes: string; className?: string };

/** A person's photograph, square-cut in a fine frame, or else their initials. */
export function Portrait({ name, picture, sizes, className }: Props): ReactNode {
  const words = name.split(' ');
  return (
    <span className={cx('@container block shrink-0 self-start border border-line-strong p-1', className)}>
      {picture ? (
        <Picture
          picture={picture}
          sizes={sizes}
          className="aspect-square w-full bg-raised object-cover object-[50%_25%]"
        />
      ) : (
        <span
          aria-hidden="true"
          className="grid aspect-square place-items-center bg-raised text-[32cqw] font-medium text-muted font-stretch-[118%]"
        >
          {[words[0], words.slice(1).at(-1)].map((word = '') => [...word][0])}
        </span>
      )}
    </span>
  );
}
