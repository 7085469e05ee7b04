import type { ReactNode } from 'react';
import { useSite } from '@/lib/site';

/** One bastion on its wall, and the brand. */
export function Logo(): ReactNode {
  const { brand } = useSite().company;
  return (
    <span className="flex min-w-0 items-center gap-2.5 text-lg font-semibold font-stretch-[118%]">
      <svg aria-hidden="true" viewBox="0 0 28 28" width="28" height="28" strokeWidth="1.5" className="shrink-0">
        <path d="M8 23 3.5 14.5 14 4l10.5 10.5L20 23z" className="fill-accent" />
        <path d="M0 23h8l-4.5-8.5L14 4l10.5 10.5L20 23h8" fill="none" className="stroke-text" />
      </svg>
      <span className="truncate">{brand}</span>
    </span>
  );
}
