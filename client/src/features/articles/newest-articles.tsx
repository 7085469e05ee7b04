import { ARTICLES_PATH, type ArticleService } from '@shared/rules/articles';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { apiQuery } from '@/lib/query';
import { useTexts } from '@/lib/texts';
import { ArrowLink } from '@/ui/arrow-link';
import { Section } from '@/ui/section';
import { ArticleLine } from './article-line';

type Place = 'home' | ArticleService;

type Props = {
  place: Place;
  title: string;
  /** The words of the link to the index. */
  all: string;
  /** The article being read. */
  exceptId?: string;
};

/** Absent when there are none. The page's route must name the list in `reads`. */
export function NewestList({ place, title, all, exceptId }: Props): ReactNode {
  const { data } = useQuery(apiQuery(`/api/articles/${useLanguage()}/newest/${place}`));
  const cards = data?.filter(({ id }) => id !== exceptId);
  if (!cards?.length) return null;
  return (
    <Section id="articles">
      <div className="mb-6 flex flex-wrap items-end justify-between gap-x-8 gap-y-2">
        <h2 className="type-h2">{title}</h2>
        <ArrowLink href={ARTICLES_PATH}>{all}</ArrowLink>
      </div>
      <ul className="border-b">
        {cards.map((card) => (
          <ArticleLine key={card.id} card={card} heading="h3" />
        ))}
      </ul>
    </Section>
  );
}

/** For the home page or a service's, under that page's own heading. */
export function NewestArticles({ place }: { place: Place }): ReactNode {
  return <NewestList place={place} {...useTexts(place).articles} />;
}
