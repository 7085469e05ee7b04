import type { ReactNode } from 'react';
import { useTexts } from '@/lib/texts';
import { Section, SectionHeading } from '@/ui/section';

export function Values(): ReactNode {
  const t = useTexts('about').values;
  return (
    <Section id="values">
      <SectionHeading title={t.title} />
      <div className="border-b">
        {t.items.map(({ id, name, belief, practice }) => (
          <article key={id} className="grid items-baseline gap-x-8 gap-y-2 border-t py-6 md:py-8 lg:grid-cols-12">
            <h3 className="type-figure lg:col-span-3">{name}</h3>
            <p className="font-medium lg:col-span-4">{belief}</p>
            <p className="text-muted lg:col-span-5">{practice}</p>
          </article>
        ))}
      </div>
    </Section>
  );
}
