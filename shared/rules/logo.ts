import { MIB } from './limits';

export const MAX_LOGO_BYTES = 5 * MIB;

/** The two copies that are made of an uploaded logo: for the site's header, and for documents and search engines. */
type Copy = 'small.webp' | 'large.png';

/** `version` is a hash of the content, so the answer at an address never changes. */
export function logoPath<const Version extends string, const Name extends Copy>(
  version: Version,
  copy: Name,
): `/api/logo/${Version}/${Name}` {
  return `/api/logo/${version}/${copy}`;
}

export function isWideLogo(image: { width: number; height: number } | null): boolean {
  return image !== null && image.width > 2 * image.height;
}
