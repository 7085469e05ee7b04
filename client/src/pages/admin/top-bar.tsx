import { type ReactNode, Suspense } from 'react';
import { PeopleSearch } from '@/features/people/search/people-search';
import { useMay } from '@/lib/admin/team';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { Link } from '@/ui/link';
import { useFrameMessages } from './messages';
import { useScreensOf } from './offered-screens';
import { SECTIONS, type Section } from './sections';

const { account, ...MAIN_SECTIONS } = SECTIONS;

const LINK =
  'flex items-center justify-center whitespace-nowrap rounded-control text-sm transition-colors hover:bg-raised hover:text-text aria-[current]:bg-accent-tint aria-[current]:text-text';
const ACCOUNT_LINK = cx(LINK, 'min-h-11 px-1 text-muted min-[22.5rem]:px-2 sm:px-3');
/** On a phone it is an icon, and covers its row once it has the focus. */
const SEARCH = cx(
  'ml-auto max-sm:not-focus-within:w-11 sm:mr-3 sm:max-w-xs sm:flex-1',
  'max-sm:not-focus-within:[&_input]:pr-0 max-sm:not-focus-within:[&_input]:opacity-0',
  'max-sm:focus-within:absolute max-sm:focus-within:inset-x-0 max-sm:focus-within:top-0 max-sm:focus-within:z-30',
);

/** The sections, the search, the member's own account and the way out. */
export function TopBar({ current }: { current: Section }): ReactNode {
  const t = useFrameMessages();
  const language = useLanguage();
  const may = useMay();
  const screensOf = useScreensOf();
  const firstScreens = Object.values(MAIN_SECTIONS).flatMap((section) => screensOf(section).slice(0, 1));
  // A member with one section needs its link only as the way back to it.
  const hasOtherSection = firstScreens.some(({ section }) => section !== current);
  return (
    <>
      {hasOtherSection && (
        <nav
          aria-label={t.sections}
          className="flex rounded-panel border bg-surface p-0.5 max-lg:order-1 max-lg:mt-1 max-lg:w-full lg:mr-3 lg:ml-5 xl:ml-8"
        >
          {firstScreens.map(({ path, section }) => (
            <Link
              key={path}
              href={path}
              aria-current={section === current || undefined}
              className={cx(LINK, 'min-h-9.5 grow px-1 font-semibold text-muted -outline-offset-2 lg:px-4')}
            >
              {section.title[language]}
            </Link>
          ))}
        </nav>
      )}
      {(may('sales') || may('hiring') || may('site')) && (
        <Suspense>
          <PeopleSearch className={SEARCH} />
        </Suspense>
      )}
      <nav aria-label={t.account} className="-mr-2 ml-auto flex sm:-mr-3 [search+&]:ml-0">
        {screensOf(account).length > 0 && (
          <Link href={account.root} aria-current={current === account ? 'page' : undefined} className={ACCOUNT_LINK}>
            {account.title[language]}
          </Link>
        )}
        <Link href="/api/logout" className={ACCOUNT_LINK}>
          {t.logout}
        </Link>
      </nav>
    </>
  );
}
