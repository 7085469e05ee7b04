import type { ReactNode } from 'react';
import { RequestDeal } from '@/features/deals/linked-deals';
import { RequestOffers } from '@/features/offers/admin/request-offers';
import { useSelection } from '@/features/people/lists/use-selection';
import { QuoteInbox } from '@/features/quotes/admin/quote-inbox';
import { ExportButton } from '@/features/spreadsheets/export-button';

export function Screen(): ReactNode {
  const selection = useSelection('quote');
  return (
    <QuoteInbox
      {...selection}
      sections={({ id, isSpam }) => (
        <>
          <RequestDeal id={id} />
          <RequestOffers socQuoteId={id} isSpam={isSpam} />
        </>
      )}
      actions={<ExportButton kind="quote" />}
    />
  );
}
