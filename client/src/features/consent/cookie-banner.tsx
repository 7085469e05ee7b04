import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';
import { consentStore, openCookieChoices, prepareCookieChoices, saveConsent } from '@/lib/consent';
import { onIntent } from '@/lib/intent';
import { useCommonMessages } from '@/lib/messages';
import { useStore } from '@/lib/store';
import { Button, IconButton } from '@/ui/button';
import { Link } from '@/ui/link';
import { Container } from '@/ui/section';

/** Leaves room under the page, the focus and whatever sticks to the bottom, so that the bar hides none of them. */
function makeRoom(bar: HTMLElement): () => void {
  // As a rule for those that ask: set on the body, the variable would restyle the whole page.
  const rule = document.head.appendChild(document.createElement('style'));
  const reserve = (height: string): void => {
    document.body.style.paddingBottom = height;
    document.documentElement.style.scrollPaddingBottom = height;
    rule.textContent = `.above-bottom-bar{--bottom-bar:${height}}`;
  };
  const observer = new ResizeObserver(() => reserve(`${bar.offsetHeight}px`));
  observer.observe(bar);
  return () => {
    observer.disconnect();
    reserve('');
    rule.remove();
  };
}

const refuse = (): void => saveConsent({ analytics: false, marketing: false });
const accept = (): void => saveConsent({ analytics: true, marketing: true });

const CHOICE = 'max-sm:px-1 max-sm:text-xs';

export function CookieBanner(): ReactNode {
  const t = useCommonMessages().cookies;
  const consent = useStore(consentStore);
  if (consent) return null;
  return (
    <section
      ref={makeRoom}
      aria-label={t.label}
      // Prerendered, so it paints with the page. The inline script uncovers it when no choice is stored.
      className={cx(
        'fixed inset-x-0 bottom-0 z-30 border-t border-line-strong bg-surface print:hidden',
        consent === undefined && 'hidden in-data-undecided:block',
      )}
    >
      <Container className="grid grid-cols-[1fr_auto] items-center gap-x-2 gap-y-3 py-3 lg:grid-cols-[1fr_auto_auto] lg:gap-x-6">
        <p className="text-sm text-muted">
          {t.text}{' '}
          <Link href="/cookie-policy" className="link">
            {t.policy}
          </Link>
        </p>
        <div className="col-span-full row-start-2 grid grid-cols-3 gap-2 lg:col-auto lg:row-auto">
          <Button
            variant="secondary"
            aria-haspopup="dialog"
            className={CHOICE}
            {...onIntent(prepareCookieChoices)}
            onClick={openCookieChoices}
          >
            {t.customise}
          </Button>
          <Button variant="secondary" className={CHOICE} onClick={refuse}>
            {t.refuse}
          </Button>
          <Button variant="secondary" className={CHOICE} onClick={accept}>
            {t.accept}
          </Button>
        </div>
        <IconButton icon="close" label={t.dismiss} onClick={refuse} className="-mr-3 max-lg:-mt-2 max-lg:self-start" />
      </Container>
    </section>
  );
}
