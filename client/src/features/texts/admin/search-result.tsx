import { localizedPath } from '@shared/rules/language';
import { fillPlaceholders } from '@shared/rules/texts-placeholders';
import type { ReactNode } from 'react';
import { useSite } from '@/lib/site';
import { useEditing } from './editing';
import { useTextsMessages } from './messages';

/** About where search engines cut each text short. */
const ROOM = { title: 60, description: 160 };

/** The page as a search engine might list it. */
export function SearchResult(): ReactNode {
  const t = useTextsMessages().search;
  const site = useSite();
  const { texts, language, view } = useEditing();
  const shown = (key: string): string => fillPlaceholders(texts[language][key] || texts.it[key] || '', site, language);
  const head = { title: `${shown('head.title')} | ${site.company.brand}`, description: shown('head.description') };
  return (
    <figure className="text-sm">
      <div lang={language} className="rounded-panel border bg-bg p-4 wrap-anywhere">
        <p className="truncate text-xs text-muted">
          {site.publicUrl + localizedPath(view.definition.path ?? '/', language)}
        </p>
        <p className="mt-1 line-clamp-2 text-lg text-info">{head.title}</p>
        <p className="mt-1 line-clamp-3 text-muted">{head.description}</p>
      </div>
      <figcaption className="mt-2 text-xs text-muted">
        {(['title', 'description'] as const).map((name) => {
          const isLong = head[name].length > ROOM[name];
          return (
            <p key={name} className={isLong ? 'text-warning' : undefined}>
              {t.length(t[name], head[name].length, ROOM[name]) + (isLong ? t.cut : '')}
            </p>
          );
        })}
      </figcaption>
    </figure>
  );
}
