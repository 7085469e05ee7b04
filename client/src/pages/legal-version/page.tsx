import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { LegalDocument, type LegalWords } from '@/features/legal/legal-document';
import { useLegalMessages } from '@/features/legal/messages';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { usePageHead } from '@/lib/page-head';
import { pageQuery } from '@/lib/query';
import { ArrowLink } from '@/ui/arrow-link';
import { NotFound } from '@/ui/not-found';
import { Section } from '@/ui/section';
import { ErrorState, LoadingState } from '@/ui/states';

type Props = { page: string; number: number; words: LegalWords; since: string; until: string };

function EarlierVersion({ page, number, words, since, until }: Props): ReactNode {
  const t = useLegalMessages();
  const language = useLanguage();
  usePageHead({ title: `${words.head.title} · ${t.version(number)}` });
  const dating = (
    <div className="mb-3 max-w-prose rounded-panel border border-line-strong bg-surface px-5 pt-4 pb-2 text-base">
      <p className="font-semibold">{t.replaced(number)}</p>
      <p className="text-muted">{t.inForce(formatDate(since, language), formatDate(until, language))}</p>
      <ArrowLink href={`/${page}`}>{t.current}</ArrowLink>
    </div>
  );
  const note = <p className="text-base text-muted">{t.storedItems}</p>;
  const endings = page === 'cookie-policy' ? { necessary: note, analytics: note } : undefined;
  return <LegalDocument words={words} dating={dating} endings={endings} />;
}

function UnreadVersion({ error, onRetry }: { error: Error | null; onRetry(): void }): ReactNode {
  const title = useLegalMessages().earlier;
  usePageHead({ title });
  return (
    <Section className="min-h-dvh">
      <h1 className="sr-only">{title}</h1>
      {error ? <ErrorState error={error} onRetry={onRetry} /> : <LoadingState />}
    </Section>
  );
}

/** A legal page as it once read, at `/PAGE/versions/NUMBER`. */
export function Page(): ReactNode {
  const [, page = '', , number = ''] = useLocation()[0].split('/');
  const { data, error, refetch } = useQuery(pageQuery(`/api/texts/${useLanguage()}/${page}/versions/${number}`));
  if (!data) return <UnreadVersion error={error} onRetry={refetch} />;
  if (typeof data === 'string') return <NotFound />;
  const { texts, since, until } = data;
  return <EarlierVersion page={page} number={Number(number)} words={texts as LegalWords} since={since} until={until} />;
}
