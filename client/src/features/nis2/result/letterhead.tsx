import type { Day } from '@shared/rules/days';
import type { ReactNode } from 'react';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { useSite } from '@/lib/site';
import { Logo } from '@/ui/logo';

/** On paper only, in place of the site's bar: who made the report, how to reach them, and when. */
export function Letterhead({ today }: { today: Day }): ReactNode {
  const { company, contacts } = useSite();
  return (
    <div className="mb-5 hidden items-center justify-between gap-8 border-b border-line-strong pb-3 print:flex">
      <Logo />
      <p className="text-right text-sm text-muted">
        {[company.legalName ?? company.brand, contacts.email, contacts.phone].filter(Boolean).join(' · ')}
        <span className="block">{formatDate(today, useLanguage())}</span>
      </p>
    </div>
  );
}
