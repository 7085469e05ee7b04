import { contractName } from '@shared/rules/careers';
import { payText } from '@shared/rules/pay';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { positionsQuery } from '@/lib/positions';
import { Link } from '@/ui/link';
import { EmptyState, ErrorState, LoadingState } from '@/ui/states';
import { type Advert, advertText } from './advert';
import { ApplyButton } from './application';
import { useCareersMessages } from './messages';

function Row({ advert }: { advert: Advert }): ReactNode {
  const t = useCareersMessages();
  const language = useLanguage();
  const { title } = advertText(advert, language);
  return (
    <li className="grid items-center gap-x-8 gap-y-3 border-t py-6 text-base *:min-w-0 md:grid-cols-12">
      <div className="md:col-span-6">
        <h3 className="type-h3" lang={title.lang}>
          <Link href={`/careers/${advert.slug}`} className="link text-text hover:text-accent-ink">
            {title.value}
          </Link>
        </h3>
        <p className="mt-1 text-muted">
          {advert.department} · {advert.level}
        </p>
      </div>
      <div className="md:col-span-4">
        <p>
          {advert.location} · {contractName(advert.contractType, language)}
        </p>
        <p className="text-muted">{payText(advert, language)}</p>
        {advert.ccnl && <p className="text-sm text-muted">CCNL {advert.ccnl.replace(/^CCNL\s*/i, '')}</p>}
      </div>
      <ApplyButton
        advert={advert}
        variant="secondary"
        aria-label={`${t.apply}: ${title.value}`}
        className="md:col-span-2"
      />
    </li>
  );
}

export function PositionRegister(): ReactNode {
  const t = useCareersMessages();
  const { data: adverts, error, refetch } = useQuery(positionsQuery);
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!adverts) return <LoadingState label={t.loading} />;
  if (adverts.length === 0) {
    return (
      <EmptyState {...t.empty}>
        <ApplyButton />
      </EmptyState>
    );
  }
  return (
    <>
      <ul className="border-b">
        {adverts.map((advert) => (
          <Row key={advert.id} advert={advert} />
        ))}
      </ul>
      <p className="mt-4 text-sm text-muted">{t.equalOpportunity}</p>
    </>
  );
}
