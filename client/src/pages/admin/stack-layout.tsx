import { type ReactNode, Suspense } from 'react';
import { useLanguage } from '@/lib/i18n';
import { LoadingState } from '@/ui/states';
import type { LayoutProps } from './screen';

/** All of a section's screens on one page, each beside its title. */
export function StackLayout({ screens }: LayoutProps): ReactNode {
  const language = useLanguage();
  return (
    <div className="mt-2 lg:first:border-t">
      <Suspense fallback={<LoadingState />}>
        {screens.map(({ path, title, Content }) => (
          <section
            key={path}
            aria-label={title[language]}
            className="grid grid-cols-1 gap-x-10 gap-y-3 pt-6 pb-10 not-first:border-t max-lg:first:pt-2 lg:grid-cols-[12rem_minmax(0,48rem)]"
          >
            <h2 className="text-lg font-semibold">{title[language]}</h2>
            <div>
              <Content />
            </div>
          </section>
        ))}
      </Suspense>
    </div>
  );
}
