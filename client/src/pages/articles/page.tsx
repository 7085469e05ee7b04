import type { Json } from '@shared/forms/api';
import { ARTICLES_PATH, FEED_PATH } from '@shared/rules/articles';
import { localizedPath, otherLanguage } from '@shared/rules/language';
import type { ArticleIndex } from '@shared/schema';
import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { ArticleLine } from '@/features/articles/article-line';
import { useArticleMessages } from '@/features/articles/messages';
import { NextStep } from '@/features/articles/next-step';
import { useArticleLanguages } from '@/lib/articles';
import { navigate } from '@/lib/history';
import { useLanguage } from '@/lib/i18n';
import { usePageHead } from '@/lib/page-head';
import { pageQuery } from '@/lib/query';
import { useTexts } from '@/lib/texts';
import { Button, LinkButton } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { NotFound } from '@/ui/not-found';
import { Picture } from '@/ui/picture';
import { Container, Hero } from '@/ui/section';
import { EmptyState } from '@/ui/states';

const indexPath = (page: number): string => (page === 1 ? ARTICLES_PATH : `${ARTICLES_PATH}/page/${page}`);

function Pager({ page, pages }: { page: number; pages: number }): ReactNode {
  const t = useArticleMessages().pages;
  return (
    <nav aria-label={t.label} className="flex flex-wrap items-center gap-3 max-sm:w-full">
      <p className="mr-3 text-base text-muted max-sm:w-full">{t.position(page, pages)}</p>
      {page > 1 && (
        <LinkButton href={indexPath(page - 1)} rel="prev" variant="secondary" className="grow">
          <Icon name="arrow-left" className="max-sm:hidden" />
          {t.newer}
        </LinkButton>
      )}
      {page < pages && (
        <LinkButton href={indexPath(page + 1)} rel="next" variant="secondary" className="grow">
          {t.older}
          <Icon name="arrow-right" className="max-sm:hidden" />
        </LinkButton>
      )}
    </nav>
  );
}

function Index({ articles, page, pages }: Json<ArticleIndex>): ReactNode {
  const t = useArticleMessages();
  const { head, hero } = useTexts('articles');
  const language = useLanguage();
  const other = otherLanguage(language);
  const hasOther = useArticleLanguages().includes(other);
  usePageHead({
    title: page === 1 ? head.title : `${head.title} · ${t.pages.position(page, pages)}`,
    description: head.description,
    paths: { [language]: indexPath(page), ...(page === 1 && hasOther && { [other]: ARTICLES_PATH }) },
    isUnlisted: articles.length === 0,
  });
  return (
    <>
      <Hero title={hero.title} lead={hero.lead} />
      <Container className="pb-8 md:pb-14">
        {articles.length === 0 ? (
          <EmptyState title={t.empty.text}>
            {hasOther && (
              <Button variant="secondary" onClick={() => navigate(localizedPath(ARTICLES_PATH, other))}>
                {t.empty.other}
              </Button>
            )}
          </EmptyState>
        ) : (
          <>
            <ul className="border-b">
              {articles.map((card) => (
                <ArticleLine key={card.id} card={card} heading="h2">
                  {card.cover && (
                    <Picture
                      picture={{ ...card.cover, alt: '' }}
                      sizes="(min-width: 640px) 240px, 90px"
                      className="aspect-square w-18 shrink-0 border object-cover sm:aspect-3/2 sm:w-44 lg:w-60"
                    />
                  )}
                </ArticleLine>
              ))}
            </ul>
            <div className="mt-6 flex flex-wrap-reverse items-center justify-between gap-x-8 gap-y-4">
              <a href={localizedPath(FEED_PATH, language)} className="link inline-flex min-h-11 items-center text-base">
                {t.feed}
              </a>
              {pages > 1 && <Pager page={page} pages={pages} />}
            </div>
          </>
        )}
      </Container>
      <NextStep />
    </>
  );
}

export function Page(): ReactNode {
  const { page = '1' } = useParams();
  const { data } = useSuspenseQuery(pageQuery(`/api/articles/${useLanguage()}/pages/${page}`));
  return typeof data === 'string' ? <NotFound /> : <Index {...data} />;
}
