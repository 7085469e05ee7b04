import type { ReactNode } from 'react';
import { useSite } from '@/lib/site';
import { useTexts } from '@/lib/texts';
import { Figures } from '@/ui/figures';
import { Section } from '@/ui/section';

export function Roi(): ReactNode {
  const t = useTexts('ai').roi;
  const { figures } = useSite();
  return (
    <Section id="roi">
      <div className="grid gap-x-8 gap-y-4 rounded-panel border border-line-strong p-5 sm:p-10 lg:grid-cols-12">
        <h2 className="type-h2 lg:col-span-4 lg:row-span-2">{t.title}</h2>
        <p className="max-w-prose text-muted lg:col-span-8">{t.text}</p>
        <Figures
          className="mt-4 lg:col-span-8"
          source={t.caveat}
          items={[
            { value: t.months, label: t.payback },
            { value: figures.costReduction, label: t.costs },
            { value: figures.productivityIncrease, label: t.productivity },
          ]}
        />
      </div>
    </Section>
  );
}
