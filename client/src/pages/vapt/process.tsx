import type { ReactNode } from 'react';
import { useTexts } from '@/lib/texts';
import { Badge } from '@/ui/badge';
import { Register } from '@/ui/register';
import { Section, SectionHeading } from '@/ui/section';

function ExampleFinding(): ReactNode {
  const t = useTexts('vapt').finding;
  return (
    <figure className="min-w-0 self-start lg:sticky lg:top-24 lg:col-span-5">
      <div className="rounded-panel border bg-surface p-5 sm:p-8">
        <Badge tone="danger">{t.severity}</Badge>
        <p className="type-h3 mt-4 mb-6">{t.title}</p>
        <Register entries={t.entries} className="border-b-0 text-base" />
      </div>
      <figcaption className="mt-3 text-sm text-muted">{t.caption}</figcaption>
    </figure>
  );
}

export function Process(): ReactNode {
  const t = useTexts('vapt').process;
  return (
    <Section id="process">
      <SectionHeading title={t.title} lead={t.lead} />
      <div className="grid gap-x-8 gap-y-12 lg:grid-cols-12">
        <ol className="min-w-0 lg:col-span-7 lg:pr-12">
          {t.steps.map(({ id, name, text, outcome }, step) => (
            <li
              key={id}
              className="relative ml-4 border-l border-dashed border-accent-ink pb-10 pl-8 last:border-transparent last:pb-0 sm:pl-10"
            >
              <span className="absolute -left-4 grid size-8 place-items-center rounded-full border border-accent-edge bg-accent text-base font-semibold text-on-accent">
                {step + 1}
              </span>
              <h3 className="type-h3">{name}</h3>
              <p className="mt-2 text-muted">{text}</p>
              <p className="mt-2 text-base">
                <strong>{t.receive}</strong> {outcome}
              </p>
            </li>
          ))}
        </ol>
        <ExampleFinding />
      </div>
    </Section>
  );
}
