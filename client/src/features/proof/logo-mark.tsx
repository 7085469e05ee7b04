import { logoMarkPath } from '@shared/rules/proof';
import type { ReactNode } from 'react';

/** A customer's logo in the tone of the theme, or their name if they have none. Its box is the same either way. */
export function LogoMark({ name, pictureId }: { name: string; pictureId: string | null }): ReactNode {
  if (!pictureId) {
    return (
      <span className="flex min-h-10 items-center text-base/tight font-semibold wrap-anywhere text-muted">{name}</span>
    );
  }
  return (
    <img
      loading="lazy"
      decoding="async"
      src={logoMarkPath(pictureId)}
      width={140}
      height={40}
      alt={name}
      className="h-10 w-35 object-contain object-left opacity-70 dark:invert"
    />
  );
}
