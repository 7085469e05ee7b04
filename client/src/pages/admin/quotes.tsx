import type { ReactNode } from 'react';
import { QuoteInbox } from '@/features/quotes/admin/quote-inbox';
import { ExportButton } from '@/features/spreadsheets/export-button';

export function Screen(): ReactNode {
  return <QuoteInbox actions={<ExportButton kind="quote" />} />;
}
