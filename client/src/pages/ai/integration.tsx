import type { ReactNode } from 'react';
import { useTexts } from '@/lib/texts';
import { Section, SectionHeading } from '@/ui/section';

export function Integration(): ReactNode {
  const t = useTexts('ai').integration;
  return (
    <Section id="process" band>
      <SectionHeading title={t.title} lead={t.lead} />
      <ol className="grid gap-y-8 lg:auto-cols-fr lg:grid-flow-col lg:gap-y-0">
        {t.steps.map(({ id, name, text, outcome }, step) => (
          <li key={id} className="row-span-4 grid min-w-0 grid-rows-subgrid gap-y-2 lg:*:pr-6">
            <span className="type-figure flex items-center gap-4 after:grow after:border-t after:border-line-strong">
              {step + 1}
            </span>
            <h3 className="type-h3 lg:mt-2">{name}</h3>
            <p className="text-base text-muted">{text}</p>
            <p className="text-base">
              <strong>{t.receive}</strong> {outcome}
            </p>
          </li>
        ))}
      </ol>
    </Section>
  );
}
