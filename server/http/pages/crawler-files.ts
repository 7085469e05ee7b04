import { DAY_MS } from '@shared/rules/days';
import { LANGUAGES, localizedPath } from '@shared/rules/language';
import type { Site } from '@shared/schema';
import { escapeMarkup } from './markup';
import type { ListedPage } from './page-source';

/** RFC 9116 asks for less than a year. */
const SECURITY_TXT_DAYS = 180;

const lines = (...rows: string[]): string => `${rows.join('\n')}\n`;

export function sitemap({ publicUrl }: Site, fixed: string[], listed: ListedPage[]): string {
  const pages: ListedPage[] = [...fixed.map((path) => ({ paths: { it: path, en: path } })), ...listed];
  const entries = pages.flatMap(({ paths, updatedAt }) => {
    const changed = updatedAt ? `<lastmod>${updatedAt.toISOString()}</lastmod>` : '';
    const versions = LANGUAGES.flatMap((language) => {
      const path = paths[language];
      return path ? { language, url: escapeMarkup(publicUrl + localizedPath(path, language)) } : [];
    });
    const alternates = versions.map(
      ({ language, url }) => `<xhtml:link rel="alternate" hreflang="${language}" href="${url}"/>`,
    );
    return versions.map(({ url }) => `<url><loc>${url}</loc>${changed}${alternates.join('')}</url>`);
  });
  return lines(
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...entries,
    '</urlset>',
  );
}

/** Private pages are not listed: a crawler must be able to fetch one to read its `noindex`. */
export function robotsTxt({ publicUrl }: Site): string {
  return lines('User-agent: *', 'Disallow: /api/admin/', '', `Sitemap: ${publicUrl}/sitemap.xml`);
}

export function securityTxt({ publicUrl, contacts }: Site, now: Date): string {
  const expires = new Date(now.getTime() + SECURITY_TXT_DAYS * DAY_MS).toISOString().slice(0, 10);
  return lines(
    `Contact: mailto:${contacts.securityEmail}`,
    `Expires: ${expires}T00:00:00Z`,
    `Preferred-Languages: ${LANGUAGES.join(', ')}`,
    `Canonical: ${publicUrl}/.well-known/security.txt`,
  );
}
