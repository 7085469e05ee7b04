import { isWideLogo, logoPath } from '@shared/rules/logo';
import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';
import { useSite } from '@/lib/site';

/** Past this many characters the name is set smaller, so that it fits a phone's bar in up to three lines. */
const LONG_BRAND = 12;

/** The owner's logo, or else one bastion on its wall, and the brand. */
export function Logo(): ReactNode {
  const { company, logo } = useSite();
  const { image } = logo;
  const name = cx(
    'min-w-0 wrap-anywhere',
    company.brand.length > LONG_BRAND
      ? 'max-w-56 text-xs leading-[1.15] text-balance font-stretch-100% sm:max-lg:text-base xl:text-base'
      : 'leading-[1.1]',
    // Beside a wide logo, only a wide screen has room for the name.
    isWideLogo(image) && 'max-xl:sr-only',
  );
  return (
    <span className="flex min-w-0 items-center gap-2.5 text-lg font-semibold font-stretch-[118%]">
      {image ? (
        // The file has twice the pixels that it is shown with, for dense screens.
        <img
          src={logoPath(image.version, 'small.webp')}
          alt=""
          width={Math.ceil(image.width / 2)}
          height={Math.ceil(image.height / 2)}
          decoding="async"
          fetchPriority="low"
          className={cx('box-content min-w-0 object-contain', logo.onWhite && 'rounded-control bg-[#fff] p-1')}
        />
      ) : (
        <svg aria-hidden="true" viewBox="0 0 28 28" width="28" height="28" strokeWidth="1.5" className="shrink-0">
          <path d="M8 23 3.5 14.5 14 4l10.5 10.5L20 23z" className="fill-accent" />
          <path d="M0 23h8l-4.5-8.5L14 4l10.5 10.5L20 23h8" fill="none" className="stroke-text" />
        </svg>
      )}
      <span className={image && !logo.withName ? 'sr-only' : name}>{company.brand}</span>
    </span>
  );
}
