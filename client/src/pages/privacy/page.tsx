import type { ReactNode } from 'react';
import { LegalDocument } from '@/features/legal/legal-document';
import { usePageHead } from '@/lib/page-head';
import { useSite } from '@/lib/site';
import { usePrivacyMessages } from './messages';

export function Page(): ReactNode {
  const t = usePrivacyMessages();
  const site = useSite();
  usePageHead(t.head);
  return <LegalDocument title={t.head.title} summary={t.summary} clauses={t.clauses(site)} />;
}
