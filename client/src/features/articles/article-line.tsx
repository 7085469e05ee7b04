import type { Json } from '@shared/forms/api';
import { articlePath } from '@shared/rules/articles';
import type { Language } from '@shared/rules/language';
import { SERVICE_NAMES } from '@shared/rules/services';
import type { ArticleCard } from '@shared/schema';
import type { ReactNode } from 'react';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Link } from '@/ui/link';

export type Card = Json<ArticleCard>;

// Not in the dictionary, which the home and service pages would then have to load.
const CASE = { it: 'Caso di studio', en: 'Case study' };

/** "Caso di studio · VAPT". Empty for an article about no service. */
export function topicOf({ kind, service }: Card, language: Language): string {
  return [kind === 'case' && CASE[language], service && SERVICE_NAMES[service][language]].filter(Boolean).join(' · ');
}

type Props = { card: Card; heading: 'h2' | 'h3' /** A picture, at the end of the line. */; children?: ReactNode };

/** One ruled line of a list, all of it a link. */
export function ArticleLine({ card, heading: Heading, children }: Props): ReactNode {
  const language = useLanguage();
  return (
    <li className="relative grid gap-x-8 gap-y-2 border-t py-6 wrap-anywhere md:grid-cols-4">
      <p className="flex flex-wrap gap-x-4 text-sm text-muted md:flex-col md:pt-1">
        <time dateTime={card.publishedAt}>{formatDate(card.publishedAt, language)}</time>
        <span>{topicOf(card, language)}</span>
      </p>
      <div className="flex items-start justify-between gap-4 sm:gap-8 md:col-span-3">
        <div className="max-w-2xl">
          <Heading className="type-h3">
            <Link
              href={articlePath(card.slug)}
              className="transition-colors after:absolute after:inset-0 hover:text-accent-ink"
            >
              {card.title}
            </Link>
          </Heading>
          {card.summary && <p className="mt-2 line-clamp-3 text-base text-muted">{card.summary}</p>}
          {card.result && <p className="mt-2 text-base font-semibold">{card.result}</p>}
        </div>
        {children}
      </div>
    </li>
  );
}
