import type { ReactNode } from 'react';
import { useListMessages } from './messages';

export type Refusal = { id: string; name: string; message: string };

/** The rows that a bulk change left as they were, under each reason. */
export function Refusals({ refusals }: { refusals: Refusal[] }): ReactNode {
  const t = useListMessages();
  const reasons = [...new Set(refusals.map(({ message }) => message))];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, by keyboard too
    <div role="alert" tabIndex={0} className="mt-2 mr-2 mb-1 max-h-40 w-full overflow-y-auto border-b pb-3 text-sm">
      <p className="font-semibold text-warning">{t.refused(refusals.length)}</p>
      {reasons.map((reason) => (
        <div key={reason} className="mt-1.5">
          <p>{reason}</p>
          <p className="wrap-anywhere text-muted">
            {refusals.flatMap(({ name, message }) => (message === reason ? name : [])).join(', ')}
          </p>
        </div>
      ))}
    </div>
  );
}
