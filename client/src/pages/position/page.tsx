import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { Applications, ApplyButton } from '@/features/careers/application';
import { useCareersMessages } from '@/features/careers/messages';
import { usePageHead } from '@/lib/page-head';
import { positionQuery } from '@/lib/positions';
import { LinkButton } from '@/ui/button';
import { NotFound } from '@/ui/not-found';
import { Hero, Section } from '@/ui/section';
import { ErrorState, LoadingState } from '@/ui/states';
import { OpenPosition } from './open-position';

function ClosedPosition(): ReactNode {
  const t = useCareersMessages().advert;
  usePageHead({ title: t.closed, description: t.closedText, status: 410 });
  const actions = (
    <>
      <ApplyButton />
      <LinkButton href="/careers#positions" variant="secondary">
        {t.all}
      </LinkButton>
    </>
  );
  return <Hero title={t.closed} lead={t.closedText} actions={actions} />;
}

function UnreadPosition({ error, onRetry }: { error: Error | null; onRetry(): void }): ReactNode {
  const title = useCareersMessages().advert.role;
  usePageHead({ title });
  return (
    <Section className="min-h-dvh">
      <h1 className="sr-only">{title}</h1>
      {error ? <ErrorState error={error} onRetry={onRetry} /> : <LoadingState />}
    </Section>
  );
}

export function Page(): ReactNode {
  const { slug = '' } = useParams();
  const { data, error, refetch } = useQuery(positionQuery(slug));
  if (!data) return <UnreadPosition error={error} onRetry={refetch} />;
  if (data === 'missing') return <NotFound />;
  return <Applications>{data === 'closed' ? <ClosedPosition /> : <OpenPosition advert={data} />}</Applications>;
}
