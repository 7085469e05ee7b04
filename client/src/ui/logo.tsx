import type { ReactNode } from 'react';
import { useSite } from '@/lib/site';

/** One bastion on its wall, and the brand. */
export function Logo(): ReactNode {
  const { brand } = useSite().company;
  return (
    <span className="flex min-w-0 items-center gap-2.5 text-lg font-semibold font-stretch-[118%]">
      <svg aria-hidden="true" viewBox="0 0 28 28" width="28" height="28" strokeWidth="1.5" className="shrink-0">
        <path d="M8 24 5.5 16 14 3l8.5 13L20 24z" className="fill-accent stroke-accent-edge" />
        <path d="M0 24h8m12 0h8" className="stroke-text" />
      </svg>
      <span className="truncate">{brand}</span>
    </span>
  );
}
