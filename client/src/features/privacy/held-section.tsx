import { SECTION_NAMES } from '@shared/rules/privacy';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { OPENS_DRAWER } from '@/lib/admin/use-list-params';
import { useLanguage } from '@/lib/i18n';
import { Icon } from '@/ui/icon';
import type { Held } from './api';
import { usePrivacyDeskMessages } from './messages';

export function HeldSection({ section, total, records }: Held['sections'][number]): ReactNode {
  const t = usePrivacyDeskMessages();
  return (
    <details className="group border-t text-sm">
      <summary className="flex min-h-11 cursor-pointer list-none items-center gap-3 px-4 transition-colors hover:bg-raised">
        <span className="grow font-medium">{SECTION_NAMES[section][useLanguage()]}</span>
        <span className="tabular-nums">{total}</span>
        <Icon name="chevron-down" className="text-muted group-open:rotate-180" />
      </summary>
      {total > records.length && <p className="px-4 pb-3 text-muted">{t.held.newest(records.length)}</p>}
      {records.map(({ href, fields }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the records have no ids and hold no state.
        <div key={index} className="mx-4 border-t border-dashed py-3">
          <dl className="grid grid-cols-1 gap-y-2 sm:gap-y-1">
            {fields.map(({ label, value }) => (
              <div key={label} className="gap-4 sm:flex">
                <dt className="shrink-0 text-muted sm:w-48">{label}</dt>
                <dd className="min-w-0 max-w-prose whitespace-pre-wrap">{value}</dd>
              </div>
            ))}
          </dl>
          {href && (
            <Link href={href} state={OPENS_DRAWER} className="link mt-1 inline-block py-1">
              {t.held.open}
              <span className="sr-only">: {fields[0]?.value}</span>
            </Link>
          )}
        </div>
      ))}
    </details>
  );
}
