import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { apiQuery } from '@/lib/query';
import { Portrait } from '@/ui/portrait';
import { useBookingMessages } from './messages';

/** Whom the visitor will speak to, if the firm has named someone. */
export function BookingFace(): ReactNode {
  const t = useBookingMessages();
  // Pages arrive with it. Where one didn't, booking neither waits for it nor fails with it.
  const person = useQuery(apiQuery(`/api/proof/${useLanguage()}/booking`)).data?.people[0];
  if (!person) return null;
  return (
    <div className="-mt-2 mb-5 flex items-center gap-4 border-b pb-4">
      <Portrait {...person} sizes="54px" className="w-16" />
      <p className="min-w-0 text-sm text-muted">
        <span className="block text-base font-semibold text-text">{t.speakTo(person.name)}</span>
        {person.role}
      </p>
    </div>
  );
}
