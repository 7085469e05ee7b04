import type { ReactNode } from 'react';
import { useTexts } from '@/lib/texts';
import { Points } from '@/ui/points';
import { Section, SectionHeading } from '@/ui/section';

export function Sectors(): ReactNode {
  const t = useTexts('ai').sectors;
  return (
    <Section id="sectors">
      <SectionHeading title={t.title} lead={t.lead} />
      <div className="grid gap-x-8 gap-y-10 md:grid-cols-2">
        {t.items.map(({ id, name, uses }) => (
          <article key={id} className="grid content-start gap-x-8 gap-y-3 border-t pt-5 xl:grid-cols-3">
            <h3 className="type-h3">{name}</h3>
            <Points items={uses} className="text-base text-muted xl:col-span-2" />
          </article>
        ))}
      </div>
    </Section>
  );
}
