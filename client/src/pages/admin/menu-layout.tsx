import { Fragment, type ReactNode, Suspense } from 'react';
import { useLocation } from 'wouter';
import { useLanguage } from '@/lib/i18n';
import { SelectField } from '@/ui/field';
import { Link } from '@/ui/link';
import { LoadingState } from '@/ui/states';
import { useFrameMessages } from './messages';
import type { LayoutProps } from './screen';

/** A menu at the side, which is a select on a phone, and the open screen. */
export function MenuLayout({ screens, current }: LayoutProps): ReactNode {
  const language = useLanguage();
  const label = useFrameMessages().menu(current.section.title[language]);
  const [, navigate] = useLocation();
  const groups = [...new Set(screens.map(({ group }) => group))].map((group) => ({
    heading: group?.[language] ?? '',
    members: screens.filter((screen) => screen.group === group),
  }));
  return (
    <div className="mt-2 grid grid-cols-1 gap-x-10 gap-y-4 lg:pt-4 lg:first:border-t lg:first:pt-6 lg:grid-cols-[12rem_minmax(0,1fr)]">
      <SelectField
        label={label}
        hideLabel
        value={current.path}
        onChange={({ target }) => navigate(target.value)}
        className="lg:hidden"
      >
        {groups.map(({ heading, members }) => {
          const options = members.map(({ path, title }) => (
            <option key={path} value={path}>
              {title[language]}
            </option>
          ));
          return heading ? (
            <optgroup key={heading} label={heading}>
              {options}
            </optgroup>
          ) : (
            <Fragment key={heading}>{options}</Fragment>
          );
        })}
      </SelectField>
      <nav aria-label={label} className="space-y-4 text-sm max-lg:hidden">
        {groups.map(({ heading, members }) => (
          <div key={heading}>
            {heading && <p className="pb-1.5 font-semibold">{heading}</p>}
            <ul aria-label={heading || undefined} className="border-l">
              {members.map(({ path, title }) => (
                <li key={path}>
                  <Link
                    href={path}
                    // The menu is taller than a laptop's window, so a screen would otherwise open scrolled past its start.
                    onClick={() => scrollTo(0, 0)}
                    aria-current={path === current.path ? 'page' : undefined}
                    className="-ml-px flex min-h-8 items-center border-l-2 border-transparent px-3 text-muted transition-colors hover:bg-raised hover:text-text aria-[current]:border-accent-ink aria-[current]:bg-accent-tint aria-[current]:font-medium aria-[current]:text-text"
                  >
                    {title[language]}
                  </Link>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </nav>
      {/* A form keeps a width that is easy to read. A list, known by its search box, takes all there is. */}
      <div className="max-w-3xl has-[[type=search]]:max-w-none">
        <h2 className="type-h3 mb-3 max-lg:sr-only">{current.title[language]}</h2>
        <Suspense fallback={<LoadingState />}>
          <current.Content />
        </Suspense>
      </div>
    </div>
  );
}
