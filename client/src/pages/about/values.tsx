import type { ReactNode } from 'react';
import { Section, SectionHeading } from '@/ui/section';
import { useAboutMessages } from './messages';

export function Values(): ReactNode {
  const t = useAboutMessages().values;
  return (
    <Section id="values">
      <SectionHeading title={t.title} />
      <div className="border-b">
        {t.items.map(({ name, belief, practice }) => (
          <article key={name} className="grid items-baseline gap-x-8 gap-y-2 border-t py-6 md:py-8 lg:grid-cols-12">
            <h3 className="type-figure lg:col-span-3">{name}</h3>
            <p className="font-medium lg:col-span-4">{belief}</p>
            <p className="text-muted lg:col-span-5">{practice}</p>
          </article>
        ))}
      </div>
    </Section>
  );
}
