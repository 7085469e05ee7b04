import type { ReactNode } from 'react';
import { useSite } from '@/lib/site';
import { useTexts } from '@/lib/texts';

/** The platform's figures, boxed like the title block of a drawing. */
export function TitleBlock(): ReactNode {
  const t = useTexts('partnership').figures;
  const { figures } = useSite();
  const cells = [
    [figures.partnershipClients, t.clients],
    [figures.partnershipEndpoints, t.endpoints],
    [figures.accuracy, t.accuracy],
    [figures.monitoring, t.monitoring],
  ];
  return (
    <div className="border border-line-strong">
      <p className="flex items-center gap-3 p-5 font-semibold sm:px-8">
        <span className="size-3 shrink-0 rotate-45 border border-accent-edge bg-accent" />
        {t.certified}
      </p>
      <dl className="grid grid-cols-2 gap-px border-y bg-line">
        {cells.map(([value, label]) => (
          <div key={label} className="flex min-w-0 flex-col-reverse justify-end bg-surface p-5 sm:p-8">
            <dt className="text-sm text-muted">{label}</dt>
            <dd className="type-figure">{value}</dd>
          </div>
        ))}
      </dl>
      <p className="px-5 py-3 text-xs text-muted sm:px-8">{t.source}</p>
    </div>
  );
}
