import { type ReactNode, useId } from 'react';
import { useLanguage } from '@/lib/i18n';
import { Icon } from '@/ui/icon';
import { Link } from '@/ui/link';
import { useFrameMessages } from './messages';
import { useScreensOf } from './offered-screens';
import { SECTIONS } from './sections';

/** The work of a member who has no requests to answer: it takes the place of "Da fare". */
export function SiteShortcuts(): ReactNode {
  const t = useFrameMessages();
  const language = useLanguage();
  const titleId = useId();
  const screens = useScreensOf()(SECTIONS.site);
  return (
    <section aria-labelledby={titleId} className="overflow-hidden rounded-panel border bg-surface">
      <h2 id={titleId} className="px-4 py-3 text-base font-semibold">
        {t.siteContent}
      </h2>
      <ul className="-mr-px grid sm:grid-cols-2 lg:grid-cols-4">
        {screens.map(({ path, title }) => (
          <li key={path} className="border-t border-r">
            <Link
              href={path}
              className="flex min-h-12 items-center justify-between gap-3 px-4 text-sm font-medium -outline-offset-2 transition-colors hover:bg-raised lg:min-h-16"
            >
              {title[language]}
              <Icon name="arrow-right" className="text-accent-ink" />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
