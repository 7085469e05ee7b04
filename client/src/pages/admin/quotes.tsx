import type { ReactNode } from 'react';
import { RequestOffers } from '@/features/offers/admin/request-offers';
import { SalesSwitch } from '@/features/offers/admin/sales-switch';
import { QuoteInbox } from '@/features/quotes/admin/quote-inbox';
import { ExportButton } from '@/features/spreadsheets/export-button';

export function Screen(): ReactNode {
  return (
    <>
      <SalesSwitch current="quotes" />
      <QuoteInbox
        sections={({ id, isSpam }) => <RequestOffers socQuoteId={id} isSpam={isSpam} />}
        actions={<ExportButton kind="quote" />}
      />
    </>
  );
}
