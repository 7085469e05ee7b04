import type { Localized } from '@shared/rules/language';
import { type ComponentType, type ReactNode, Suspense } from 'react';
import { Redirect, useLocation } from 'wouter';
import { useLanguage } from '@/lib/i18n';
import { SelectField } from '@/ui/field';
import { Link } from '@/ui/link';
import { LoadingState } from '@/ui/states';
import { useSettingsMessages } from './messages';

/** `name` is the end of its address. */
export type Panel = { name: string; title: Localized; Content: ComponentType };

const ROOT = '/admin/settings';

/** The list of panels, which is a select on a phone, and the open one. */
export function SettingsFrame({ panels }: { panels: Panel[] }): ReactNode {
  const t = useSettingsMessages();
  const language = useLanguage();
  const [path, navigate] = useLocation();
  const current = path === ROOT ? panels[0] : panels.find(({ name }) => path === `${ROOT}/${name}`);
  if (!current) return path.startsWith(ROOT) && <Redirect to={ROOT} replace />;
  return (
    <div className="grid grid-cols-1 gap-x-8 gap-y-6 lg:grid-cols-12">
      <SelectField
        label={t.panels}
        value={current.name}
        onChange={({ target }) => navigate(`${ROOT}/${target.value}`)}
        className="lg:hidden"
      >
        {panels.map(({ name, title }) => (
          <option key={name} value={name}>
            {title[language]}
          </option>
        ))}
      </SelectField>
      <nav aria-label={t.panels} className="max-lg:hidden lg:col-span-3">
        {panels.map(({ name, title }) => (
          <Link
            key={name}
            href={`${ROOT}/${name}`}
            aria-current={name === current.name ? 'page' : undefined}
            className="flex min-h-11 items-center rounded-control px-3 text-sm transition-colors hover:bg-raised aria-[current]:bg-accent-tint aria-[current]:font-semibold"
          >
            {title[language]}
          </Link>
        ))}
      </nav>
      <div className="lg:col-span-9 xl:col-span-8">
        <h2 className="type-h3 mb-2">{current.title[language]}</h2>
        <Suspense fallback={<LoadingState />}>
          <current.Content />
        </Suspense>
      </div>
    </div>
  );
}
