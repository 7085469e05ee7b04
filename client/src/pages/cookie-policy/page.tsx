import type { ReactNode } from 'react';
import { LegalDocument } from '@/features/legal/legal-document';
import { openCookieChoices, prepareCookieChoices } from '@/lib/consent';
import { onIntent } from '@/lib/intent';
import { usePageHead } from '@/lib/page-head';
import { useSite } from '@/lib/site';
import { Button } from '@/ui/button';
import { useCookiePolicyMessages } from './messages';
import { StoredItems } from './stored-items';

export function Page(): ReactNode {
  const t = useCookiePolicyMessages();
  usePageHead(t.head);
  const clauses = t.clauses(useSite(), {
    necessary: <StoredItems category="necessary" />,
    analytics: <StoredItems category="analytics" />,
    choices: (
      <Button aria-haspopup="dialog" {...onIntent(prepareCookieChoices)} onClick={openCookieChoices}>
        {t.change}
      </Button>
    ),
  });
  return <LegalDocument title={t.head.title} summary={t.summary} clauses={clauses} />;
}
