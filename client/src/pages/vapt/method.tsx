import type { ReactNode } from 'react';
import { useTexts } from '@/lib/texts';
import { Points } from '@/ui/points';
import { Register } from '@/ui/register';
import { Section, SectionHeading } from '@/ui/section';

export function Method(): ReactNode {
  const t = useTexts('vapt').method;
  return (
    <Section id="method" band>
      <SectionHeading title={t.title} lead={t.lead} />
      <Register entries={t.frameworks} />
      <div className="mt-12 grid gap-x-8 gap-y-12 md:mt-16 md:grid-cols-2">
        {t.tools.map(({ id, title, text, items }) => (
          <div key={id}>
            <h3 className="type-h3">{title}</h3>
            <p className="mt-2 max-w-[52ch] text-muted">{text}</p>
            <Points items={items} className="mt-5 text-base" />
          </div>
        ))}
      </div>
    </Section>
  );
}
