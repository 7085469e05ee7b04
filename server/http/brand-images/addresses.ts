import type { PageHead } from '@shared/rules/pages';
import type { Site } from '@shared/schema';
import { sha256 } from '../../platform/secrets';

export const PREVIEW_PATH = '/share.jpg';
export const PREVIEW_SIZE = { width: 1200, height: 630 };

/** Changes with whatever an image is drawn from. Browsers and social networks keep one for as long as its address lasts. */
export function versionOf({ logo, company, publicUrl }: Site, head?: PageHead): string {
  return sha256(JSON.stringify([logo, company.brand, publicUrl, head?.title, head?.coverId])).slice(0, 10);
}

/** It names the page and not its title, so that nobody can have other words drawn under the firm's name. */
export function previewAddress(site: Site, page: string, head: PageHead): string {
  return `${site.publicUrl}${PREVIEW_PATH}?page=${page}&v=${versionOf(site, head)}`;
}

export function iconTags(site: Site): string[] {
  const version = site.logo.image ? `?v=${versionOf(site)}` : '';
  return [
    version
      ? `<link rel="icon" href="/favicon.ico${version}">`
      : '<link rel="icon" href="/favicon.svg" type="image/svg+xml">',
    `<link rel="apple-touch-icon" href="/apple-touch-icon.png${version}">`,
  ];
}
