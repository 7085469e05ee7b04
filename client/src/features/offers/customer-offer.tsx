import { offerName } from '@shared/rules/offers';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiError } from '@/lib/api';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { usePageHead } from '@/lib/page-head';
import { ContactButton } from '@/ui/action-buttons';
import { ErrorState, LoadingState } from '@/ui/states';
import { AnswerPanel } from './answer-panel';
import { ownOfferQuery } from './api';
import { useOfferMessages } from './messages';
import { OfferDocument } from './offer-document';

/** What the private link leads to. `whenWon` is the step that follows accepting. */
export function CustomerOffer({ token, whenWon }: { token: string; whenWon: ReactNode }): ReactNode {
  const t = useOfferMessages();
  const language = useLanguage();
  const query = useQuery({ ...ownOfferQuery(token), staleTime: 0, refetchOnWindowFocus: true });
  const { data: offer, error } = query;
  const isMissing = error instanceof ApiError && error.status === 404;
  const title = isMissing ? t.missing.title : t.title;
  usePageHead({ title: offer ? offerName(offer, language) : title, description: t.title });

  if (!offer) {
    return (
      <div className="grid min-h-[50dvh] max-w-prose content-start gap-6">
        <h1 className="type-h2">{title}</h1>
        {isMissing && <p className="text-muted">{t.missing.text}</p>}
        {isMissing && <ContactButton className="justify-self-start">{t.missing.write}</ContactButton>}
        {error && !isMissing && <ErrorState error={error} onRetry={query.refetch} />}
        {!error && <LoadingState />}
      </div>
    );
  }
  return (
    <>
      <p className="text-base text-muted">{offerName(offer, language)}</p>
      <h1 lang={offer.language} className="type-h2 wrap-anywhere mt-1 mb-8">
        {offer.title}
      </h1>
      <div className="grid grid-cols-1 items-start gap-x-12 gap-y-8 lg:grid-cols-3">
        <div className="lg:col-span-2">
          <OfferDocument offer={offer} path={`/api/offers/${token}`} />
        </div>
        {/* On a phone, that an offer is closed comes before its text, and the question after it. */}
        <div
          className={cx(
            'grid grid-cols-1 gap-4',
            offer.state !== 'won' && 'lg:sticky lg:top-28',
            offer.state !== 'sent' && 'max-lg:order-first',
          )}
        >
          <AnswerPanel token={token} offer={offer} />
          {offer.state === 'won' && whenWon}
        </div>
      </div>
    </>
  );
}
