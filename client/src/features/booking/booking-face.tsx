import type { ReactNode } from 'react';
import { useProof } from '@/lib/proof';
import { Portrait } from '@/ui/portrait';
import { useBookingMessages } from './messages';

/** Whom the visitor will speak to, if the firm has named someone. */
export function BookingFace(): ReactNode {
  const t = useBookingMessages();
  const [person] = useProof('booking').people;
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
