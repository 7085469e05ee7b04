import type { ReactNode } from 'react';
import { useTexts } from '@/lib/texts';
import { useMailCheckMessages } from './messages';

/** A forged message, annotated as on a plan. */
export function Specimen(): ReactNode {
  const labels = useMailCheckMessages();
  const t = useTexts('email-check').specimen;
  return (
    <figure className="text-base">
      <p className="mb-2 text-sm text-muted">{t.title}</p>
      <div className="rounded-panel border border-line-strong bg-surface">
        <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-4 gap-y-2 border-b p-6">
          <dt className="text-muted">{labels.from}</dt>
          <dd>
            <span className="wrap-anywhere border border-accent-ink bg-accent-tint px-2 py-0.5">{t.sender}</span>
          </dd>
          <dt className="text-muted">{labels.subject}</dt>
          <dd className="font-semibold">{t.subject}</dd>
        </dl>
        <p className="p-6 text-muted">{t.text}</p>
      </div>
      <figcaption className="ml-6 border-l border-dashed border-accent-ink pt-5 pl-4">{t.caption}</figcaption>
    </figure>
  );
}
