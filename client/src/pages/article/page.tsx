import { articlePath } from '@shared/rules/articles';
import { localizedPath, otherLanguage } from '@shared/rules/language';
import { useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useParams } from 'wouter';
import { Article } from '@/features/articles/article';
import { Campaign } from '@/features/articles/campaign';
import { headOf, type Piece } from '@/features/articles/markup';
import { articleQuery } from '@/lib/articles';
import { navigate } from '@/lib/history';
import { useLanguage } from '@/lib/i18n';
import { usePageHead } from '@/lib/page-head';
import { useSite } from '@/lib/site';
import { NotFound } from '@/ui/not-found';

function Published({ piece }: { piece: Piece }): ReactNode {
  usePageHead(headOf(piece, useSite()));
  return piece.kind === 'campaign' ? <Campaign piece={piece} /> : <Article piece={piece} />;
}

function Redirect({ to }: { to: string }): ReactNode {
  useEffect(() => navigate(to + location.search + location.hash, { replace: true }), [to]);
  return <div className="min-h-dvh" />;
}

/** Back after a switch of language, or a link in a text, can name a piece by its address in the other language. */
function Elsewhere({ slug }: { slug: string }): ReactNode {
  const language = useLanguage();
  const { data } = useSuspenseQuery(articleQuery(otherLanguage(language), slug));
  if (typeof data === 'string') return <NotFound />;
  const isTranslated = data.otherSlug !== null && data.otherSlug !== slug;
  const to = isTranslated
    ? localizedPath(articlePath(data.otherSlug ?? ''), language)
    : localizedPath(articlePath(data.slug), data.language);
  return <Redirect to={to} />;
}

export function Page(): ReactNode {
  const { slug = '' } = useParams();
  const { data } = useSuspenseQuery(articleQuery(useLanguage(), slug));
  if (typeof data === 'string') return <Elsewhere slug={slug} />;
  if (data.slug !== slug) return <Redirect to={localizedPath(articlePath(data.slug), data.language)} />;
  return <Published piece={data} />;
}
