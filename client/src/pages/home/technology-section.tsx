import { MODULES } from '@shared/rules/modules';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { useSite } from '@/lib/site';
import { useTexts } from '@/lib/texts';
import { ArrowLink } from '@/ui/arrow-link';
import { Figures } from '@/ui/figures';
import { Section, SectionHeading } from '@/ui/section';
import { Rampart } from './drawings';

/** In the order that an attack meets them. */
const DEFENCES = ['email', 'dns', 'edr', 'pam'] as const;

export function TechnologySection(): ReactNode {
  const t = useTexts('home').technology;
  const { figures } = useSite();
  const language = useLanguage();
  return (
    <Section id="technology" band>
      <SectionHeading title={t.title} lead={t.lead} />
      <ol className="grid gap-y-8 sm:grid-cols-2 lg:grid-cols-4">
        {DEFENCES.map((id, index) => (
          <li key={id} className="relative min-w-0">
            <Rampart />
            <span aria-hidden="true" className="absolute top-12 left-0 w-25 text-center font-semibold text-on-accent">
              {index + 1}
            </span>
            <div className="mt-5 sm:pr-8">
              <h3 className="font-semibold">{MODULES[id].name[language]}</h3>
              <p className="mt-2 text-base text-muted">
                <span className="text-text">{t.modules[id].attack}</span> {t.modules[id].defence}
              </p>
            </div>
          </li>
        ))}
      </ol>
      <div className="mt-12 flex flex-wrap items-start justify-between gap-x-8 gap-y-4 border-t md:mt-16">
        <Figures
          className="border-t-0"
          source={t.source}
          items={[
            { value: figures.technologyClients, label: t.clients },
            { value: figures.technologyEndpoints, label: t.endpoints },
            { value: figures.modules, label: t.moduleCount },
            { value: `< ${figures.deploymentMinutes} min`, label: t.minutes },
          ]}
        />
        <ArrowLink href="/partnership" className="lg:mt-4">
          {t.link}
        </ArrowLink>
      </div>
    </Section>
  );
}
