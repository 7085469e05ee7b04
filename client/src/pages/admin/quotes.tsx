import type { ReactNode } from 'react';
import { QuoteInbox } from '@/features/quotes/admin/quote-inbox';

export function Screen(): ReactNode {
  return <QuoteInbox />;
}
