import { ARTICLE_LANGUAGES_PATH, FEED_PATH } from '@shared/rules/articles';
import { LANGUAGES, type Language, LOCALES, localizedPath, otherLanguage } from '@shared/rules/language';
import type { PageData, PageHead } from '@shared/rules/pages';
import type { Site } from '@shared/schema';
import { iconTags, PREVIEW_SIZE, previewAddress } from '../brand-images/addresses';
import { BOOT_SCRIPT } from './boot-script';
import type { PageAssets } from './frontend';
import { escapeMarkup, inlineJson } from './markup';

type Parts = {
  site: Site;
  path: string;
  language: Language;
  data: PageData;
  assets: PageAssets;
  /** Absent for an empty shell. */
  content: { html: string; head: PageHead } | null;
};

const meta = (key: string, content: string): string =>
  `<meta ${key.startsWith('og:') ? 'property' : 'name'}="${key}" content="${escapeMarkup(content)}">`;

function searchTags({ site, path, language }: Parts, head: PageHead): string[] {
  const { title, description = '', jsonLd, paths = { it: path, en: path } } = head;
  const languages = LANGUAGES.filter((each) => paths[each]);
  const address = (of: Language): string => site.publicUrl + localizedPath(paths[of] ?? path, of);
  const alternate = (name: string, of: Language): string =>
    `<link rel="alternate" hreflang="${name}" href="${escapeMarkup(address(of))}">`;
  return [
    `<link rel="canonical" href="${escapeMarkup(address(language))}">`,
    ...languages.map((other) => alternate(other, other)),
    alternate('x-default', languages[0] ?? language),
    meta('og:type', head.isArticle ? 'article' : 'website'),
    meta('og:site_name', site.company.brand),
    meta('og:title', title),
    meta('og:description', description),
    meta('og:url', address(language)),
    meta('og:locale', LOCALES[language].replace('-', '_')),
    meta('og:image', previewAddress(site, localizedPath(path, language), head)),
    meta('og:image:width', String(PREVIEW_SIZE.width)),
    meta('og:image:height', String(PREVIEW_SIZE.height)),
    meta('twitter:card', 'summary_large_image'),
    jsonLd
      ? `<script type="application/ld+json">${inlineJson({ '@context': 'https://schema.org', ...jsonLd })}</script>`
      : '',
  ];
}

function feedLink({ site, language, data }: Parts): string {
  if (!(data[ARTICLE_LANGUAGES_PATH] as Language[] | undefined)?.includes(language)) return '';
  const title = escapeMarkup(site.company.brand);
  return `<link rel="alternate" type="application/atom+xml" title="${title}" href="${localizedPath(FEED_PATH, language)}">`;
}

/** Tells the boot script where the other language is, if not at the same address. Empty for nowhere. */
function otherAddress({ language }: Parts, { paths }: PageHead): string {
  if (!paths) return '';
  const other = otherLanguage(language);
  const path = paths[other];
  return ` data-other="${path ? escapeMarkup(localizedPath(path, other)) : ''}"`;
}

export function htmlDocument(parts: Parts): string {
  const { site, path, language, data, assets, content } = parts;
  const head = content?.head ?? { title: site.company.brand };
  return [
    `<!doctype html><html lang="${language}" class="dark"><head><meta charset="utf-8">`,
    meta('viewport', 'width=device-width, initial-scale=1'),
    `<title>${escapeMarkup(head.title)}</title>`,
    ...assets.fonts.map((font) => `<link rel="preload" href="${font}" as="font" type="font/woff2" crossorigin>`),
    `<script data-modules="${assets.modules.join(' ')}"${content ? otherAddress(parts, head) : ' data-shell'}>${BOOT_SCRIPT}</script>`,
    meta('description', head.description ?? ''),
    ...(content && !head.status && !head.isUnlisted ? searchTags(parts, head) : [meta('robots', 'noindex')]),
    feedLink(parts),
    ...iconTags(site),
    `<style>${assets.css}</style></head><body>`,
    content
      ? `<div id="root" data-path="${escapeMarkup(localizedPath(path, language))}">${content.html}</div>`
      : '<div id="root"></div><noscript>Questa pagina richiede JavaScript. This page needs JavaScript.</noscript>',
    `<script type="application/json" id="page-data">${inlineJson(data)}</script></body></html>`,
  ].join('');
}
