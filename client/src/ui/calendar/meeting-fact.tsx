import type { ReactNode } from 'react';

/** A row of the description list on the private page of a call or an interview. */
export function MeetingFact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid gap-x-6 border-b py-3 sm:grid-cols-4 sm:items-baseline">
      <dt className="text-sm text-muted">{name}</dt>
      <dd className="min-w-0 sm:col-span-3">{children}</dd>
    </div>
  );
}
