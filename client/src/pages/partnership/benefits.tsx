import type { ReactNode } from 'react';
import { useTexts } from '@/lib/texts';
import { Section, SectionHeading } from '@/ui/section';

export function Benefits(): ReactNode {
  const t = useTexts('partnership').benefits;
  return (
    <Section id="benefits">
      <SectionHeading title={t.title} lead={t.lead} />
      <div className="border-b">
        {t.items.map(({ id, name, ...parts }) => (
          <article key={id} className="grid gap-x-8 gap-y-3 border-t py-6 lg:grid-cols-3">
            <h3 className="type-h3">{name}</h3>
            <dl className="grid gap-x-8 gap-y-3 sm:grid-cols-2 lg:col-span-2">
              {(['platform', 'us'] as const).map((who) => (
                <div key={who}>
                  <dt className="text-sm text-muted">{t[who]}</dt>
                  <dd>{parts[who]}</dd>
                </div>
              ))}
            </dl>
          </article>
        ))}
      </div>
    </Section>
  );
}
