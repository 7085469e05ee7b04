import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { Article } from '@/features/articles/article';
import { Campaign } from '@/features/articles/campaign';
import { useArticleMessages } from '@/features/articles/messages';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { usePageHead } from '@/lib/page-head';
import { pageQuery } from '@/lib/query';
import { LinkButton } from '@/ui/button';
import { Container, Hero } from '@/ui/section';

export function Page(): ReactNode {
  const t = useArticleMessages().preview;
  const { home } = useCommonMessages().notFound;
  const { token = '' } = useParams();
  const { data } = useSuspenseQuery({
    ...pageQuery(`/api/article-previews/${token}/${useLanguage()}`),
    // On coming back from the editor's tab.
    refetchOnWindowFocus: 'always',
  });
  const piece = typeof data === 'string' ? null : { ...data, title: data.title || t.untitled };
  usePageHead({ title: piece ? `${t.title}: ${piece.title}` : t.gone });
  if (!piece) return <Hero title={t.gone} lead={t.goneText} actions={<LinkButton href="/">{home}</LinkButton>} />;
  return (
    <>
      <div className="border-y bg-accent-tint py-3 text-sm">
        <Container>
          <strong>{t.title}.</strong> {t.text}
        </Container>
      </div>
      {piece.kind === 'campaign' ? <Campaign piece={piece} isPreview /> : <Article piece={piece} />}
    </>
  );
}
