import type { ReactNode } from 'react';
import { LegalPage } from '@/features/legal/legal-page';
import { openCookieChoices, prepareCookieChoices } from '@/lib/consent';
import { onIntent } from '@/lib/intent';
import { useTexts } from '@/lib/texts';
import { Button } from '@/ui/button';
import { StoredItems } from './stored-items';

export function Page(): ReactNode {
  const t = useTexts('cookie-policy');
  const endings = {
    necessary: <StoredItems category="necessary" />,
    analytics: <StoredItems category="analytics" />,
    choices: (
      <Button aria-haspopup="dialog" {...onIntent(prepareCookieChoices)} onClick={openCookieChoices}>
        {t.change}
      </Button>
    ),
  };
  return <LegalPage page="cookie-policy" endings={endings} />;
}
