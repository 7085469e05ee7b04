import { isWideLogo } from '@shared/rules/logo';
import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { useLocation } from 'wouter';
import { useHasArticles } from '@/lib/articles';
import { cx } from '@/lib/class-names';
import { useGoToContact } from '@/lib/contact';
import { useCloseOnBack } from '@/lib/history';
import { useSite } from '@/lib/site';
import { BookingButton } from '@/ui/action-buttons';
import { IconButton } from '@/ui/button';
import { Link } from '@/ui/link';
import { Logo } from '@/ui/logo';
import { Container } from '@/ui/section';
import { LanguageSwitch } from './language-switch';
import { useLayoutMessages } from './messages';
import { ThemeSwitch } from './theme-switch';

const TRANSLUCENT_AFTER_PX = 50;

const ITEM =
  'flex min-h-12 w-full items-center text-lg font-medium decoration-accent-ink decoration-2 underline-offset-8 transition-colors hover:text-text aria-[current]:text-text aria-[current]:underline max-lg:border-b lg:min-h-11 lg:px-2.5 lg:text-base lg:text-muted xl:px-3.5';

function onScroll(listener: () => void): () => void {
  addEventListener('scroll', listener, { passive: true });
  return () => removeEventListener('scroll', listener);
}

export function Header(): ReactNode {
  const t = useLayoutMessages();
  const [path] = useLocation();
  const goToContact = useGoToContact();
  const isScrolled = useSyncExternalStore(
    onScroll,
    () => scrollY > TRANSLUCENT_AFTER_PX,
    () => false,
  );
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  useCloseOnBack(isOpen, close);
  const hasArticles = useHasArticles();
  const { logo } = useSite();
  // The bar is tight on a small laptop, and on any screen when it holds both a wide logo and the brand.
  const isCrowded = logo.withName && isWideLogo(logo.image);
  const hiddenIfTight = isCrowded ? 'lg:hidden' : 'lg:max-xl:hidden';
  const shownIfTight = isCrowded ? 'hidden lg:inline' : 'hidden lg:max-xl:inline';
  const links = {
    '/': t.home,
    '/soc': 'SOC',
    '/vapt': 'VAPT',
    '/ai': 'AI',
    ...(hasArticles && { '/articles': t.footer.links['/articles'] }),
    '/about': t.about,
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: only hears Escape and blur from the controls inside
    <header
      className={cx(
        'fixed inset-x-0 top-0 z-40 border-b transition-colors',
        isScrolled && !isOpen ? 'bg-bg/92' : 'border-transparent bg-bg',
      )}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || !isOpen) return;
        close();
        event.currentTarget.querySelector<HTMLElement>('[aria-controls=menu]')?.focus();
      }}
      // An open menu would cover whatever the focus moved on to. A dialog is different: it gives the focus back.
      onBlur={({ relatedTarget }) => relatedTarget?.closest('main, footer') && close()}
    >
      <Link
        href="#main"
        className="button absolute top-2.5 left-2.5 z-10 min-h-11 bg-accent px-4 text-on-accent not-focus:-translate-y-20"
      >
        {t.skip}
      </Link>
      <Container className="flex h-[calc(var(--header)-1px)] items-center gap-2 lg:gap-5 xl:gap-8">
        <Link href="/" onClick={close} className="mr-auto flex min-h-11 min-w-0 lg:mr-0">
          <Logo />
        </Link>
        <div className="lg:hidden">
          <LanguageSwitch />
        </div>
        <IconButton
          icon={isOpen ? 'close' : 'menu'}
          label={t.menu}
          aria-expanded={isOpen}
          aria-controls="menu"
          onClick={() => setOpen(!isOpen)}
          className="-mr-3 lg:hidden"
        />
        <div
          id="menu"
          className={cx(
            'grow items-center gap-4 max-lg:absolute max-lg:inset-x-0 max-lg:top-full max-lg:max-h-[calc(100dvh-var(--header))] max-lg:flex-wrap max-lg:overflow-y-auto max-lg:border-b max-lg:bg-bg max-lg:px-5 max-lg:pb-5 max-lg:shadow-[0_24px_32px_rgb(0_0_0/0.24)] sm:max-lg:px-8 lg:flex lg:shrink-0',
            isOpen ? 'flex' : 'hidden',
          )}
        >
          <nav aria-label={t.navigation} className="w-full lg:mr-auto lg:w-auto">
            <ul className="lg:flex">
              {Object.entries(links).map(([href, label]) => (
                // Where the bar is tight, the logo alone leads home.
                <li key={href} className={href === '/' ? hiddenIfTight : undefined}>
                  <Link href={href} aria-current={href === path ? 'page' : undefined} onClick={close} className={ITEM}>
                    {label}
                  </Link>
                </li>
              ))}
              <li>
                <button
                  type="button"
                  className={ITEM}
                  onClick={() => {
                    close();
                    goToContact();
                  }}
                >
                  {t.contact}
                </button>
              </li>
            </ul>
          </nav>
          <ThemeSwitch />
          <div className="max-lg:hidden">
            <LanguageSwitch />
          </div>
          <BookingButton variant="secondary" onBooked={close} className="shrink-0 max-lg:grow">
            <span className={hiddenIfTight}>{t.book}</span>
            <span className={shownIfTight}>{t.bookShort}</span>
          </BookingButton>
        </div>
      </Container>
    </header>
  );
}
