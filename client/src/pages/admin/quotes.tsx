import type { ReactNode } from 'react';
import { RequestOffers } from '@/features/offers/admin/request-offers';
import { SalesSwitch } from '@/features/offers/admin/sales-switch';
import { useSelection } from '@/features/people/lists/use-selection';
import { QuoteInbox } from '@/features/quotes/admin/quote-inbox';
import { ExportButton } from '@/features/spreadsheets/export-button';

export function Screen(): ReactNode {
  const selection = useSelection('quote');
  return (
    <>
      <SalesSwitch current="quotes" />
      <QuoteInbox
        {...selection}
        sections={({ id, isSpam }) => <RequestOffers socQuoteId={id} isSpam={isSpam} />}
        actions={<ExportButton kind="quote" />}
      />
    </>
  );
}
