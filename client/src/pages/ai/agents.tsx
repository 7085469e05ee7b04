import type { ScopeChoice } from '@shared/rules/scope';
import type { ReactNode } from 'react';
import { ScopeButton } from '@/features/contact/scope-section';
import { useTexts } from '@/lib/texts';
import { Icon } from '@/ui/icon';
import { Section, SectionHeading } from '@/ui/section';

const STAGES = ['reads', 'does', 'leaves'] as const;

/** What each card ticks in the form. A card that an editor added presets only its message. */
const CHOICES: Record<string, ScopeChoice<'processes'>> = {
  'customer-service': 'customer',
  operations: 'operations',
  analytics: 'analytics',
  security: 'security',
};

export function Agents(): ReactNode {
  const t = useTexts('ai').agents;
  return (
    <Section id="agents">
      <SectionHeading title={t.title} lead={t.lead} />
      <div className="space-y-4">
        {t.items.map(({ id, name, message, ...stages }) => (
          <article key={id} className="grid gap-x-8 gap-y-5 rounded-panel border bg-surface p-5 sm:p-8 lg:grid-cols-12">
            <h3 className="type-h3 lg:col-span-3">{name}</h3>
            <dl className="grid gap-x-8 gap-y-4 text-base sm:grid-cols-3 lg:col-span-9 lg:row-span-2">
              {STAGES.map((stage) => (
                <div key={stage} className="group">
                  <dt className="mb-1 flex items-center text-sm text-muted">
                    {t.stages[stage]}
                    <span className="ml-3 grow border-t border-line-strong" />
                    <Icon name="chevron-right" className="-ml-3 text-line-strong group-last:hidden max-sm:hidden" />
                  </dt>
                  <dd>{stages[stage]}</dd>
                </div>
              ))}
            </dl>
            <ScopeButton
              service="ai"
              choice={CHOICES[id]}
              message={message}
              variant="secondary"
              aria-label={`${t.request}: ${name}`}
              className="self-end sm:justify-self-start lg:col-span-3"
            >
              {t.request}
            </ScopeButton>
          </article>
        ))}
      </div>
    </Section>
  );
}
