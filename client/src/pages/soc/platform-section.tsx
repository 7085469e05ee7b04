import type { ReactNode } from 'react';
import { useSite } from '@/lib/site';
import { useTexts } from '@/lib/texts';
import { Figures } from '@/ui/figures';
import { Register } from '@/ui/register';
import { Section } from '@/ui/section';

export function PlatformSection(): ReactNode {
  const t = useTexts('soc').platform;
  const { figures } = useSite();
  return (
    <Section id="platform" className="grid gap-x-8 gap-y-10 lg:grid-cols-12">
      <div className="min-w-0 lg:col-span-5">
        <h2 className="type-h2">{t.title}</h2>
        <p className="mt-4 text-muted">{t.lead}</p>
        <Figures
          className="mt-8"
          source={t.source}
          items={[
            { value: figures.modules, label: t.figures.modules },
            { value: figures.accuracy, label: t.figures.accuracy },
            { value: `< ${figures.deploymentMinutes} min`, label: t.figures.deployment },
          ]}
        />
      </div>
      <Register
        entries={t.features.map(({ id, name, text }) => ({ id, term: name, text }))}
        className="text-base lg:col-span-6 lg:col-start-7"
      />
    </Section>
  );
}
