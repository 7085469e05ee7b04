import type { ReactNode } from 'react';
import { useTexts } from '@/lib/texts';
import { Section, SectionHeading } from '@/ui/section';

export function ComplianceSection(): ReactNode {
  const t = useTexts('soc').compliance;
  return (
    <Section id="compliance">
      <SectionHeading title={t.title} lead={t.lead} />
      <dl className="grid gap-8 sm:grid-cols-2 lg:grid-cols-4">
        {t.standards.map(({ id, name, text }) => (
          <div key={id}>
            <dt className="type-h3 flex items-center after:grow after:border-t">
              <span className="rounded-control border border-line-strong px-4 py-2">{name}</span>
            </dt>
            <dd className="mt-3 text-base text-muted">{text}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
