import type { ReactNode } from 'react';
import { LegalPage } from '@/features/legal/legal-page';

export function Page(): ReactNode {
  return <LegalPage page="terms" />;
}
