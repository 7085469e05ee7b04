import { LANGUAGES, localizedPath } from '@shared/rules/language';
import type { PageHead } from '@shared/rules/pages';
import { createContext, use, useEffect } from 'react';
import { useLocation } from 'wouter';
import { useLanguage } from './i18n';
import { useSite } from './site';

/** How a page hands its head to the prerenderer. */
export const HeadContext = createContext<((head: PageHead) => void) | null>(null);

function setTag(selector: string, attribute: string, value: string): void {
  document.head.querySelector(selector)?.setAttribute(attribute, value);
}

/** Every page calls this once. The brand is added to the title. */
export function usePageHead(head: PageHead): void {
  const { company, publicUrl } = useSite();
  const language = useLanguage();
  const [path] = useLocation();
  const title = `${head.title} | ${company.brand}`;
  const { description = '' } = head;
  const { it, en } = head.paths ?? { it: path, en: path };
  use(HeadContext)?.({ ...head, title });

  // Crawlers get each address from the server. These are the tags that a browser itself reads, to share or bookmark.
  useEffect(() => {
    document.title = title;
    setTag('meta[name=description]', 'content', description);
    setTag('link[rel=canonical]', 'href', publicUrl + localizedPath(path, language));
    for (const other of LANGUAGES) {
      const translation = { it, en }[other];
      const address = translation ? localizedPath(translation, other) : localizedPath(path, language);
      setTag(`link[hreflang=${other}]`, 'href', publicUrl + address);
    }
  }, [title, description, publicUrl, path, language, it, en]);
}
