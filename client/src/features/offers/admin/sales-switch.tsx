import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/button';
import { useOfferAdminMessages } from './messages';

const LISTS = ['quotes', 'offers'] as const;

/** Between the two lists of the quotes tab. */
export function SalesSwitch({ current }: { current: (typeof LISTS)[number] }): ReactNode {
  const t = useOfferAdminMessages().switch;
  return (
    <nav aria-label={t.label} className="mb-4 grid grid-cols-2 gap-2 sm:w-72">
      {LISTS.map((list) => (
        <LinkButton
          key={list}
          href={`/admin/${list}`}
          variant="secondary"
          size="sm"
          aria-current={list === current ? 'page' : undefined}
          className={list === current ? 'border-accent-ink! bg-accent-tint!' : undefined}
        >
          {t[list]}
        </LinkButton>
      ))}
    </nav>
  );
}
