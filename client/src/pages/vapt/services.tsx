import type { ScopeChoice } from '@shared/rules/scope';
import type { ReactNode } from 'react';
import { ScopeButton } from '@/features/contact/scope-section';
import { useTexts } from '@/lib/texts';
import { Points } from '@/ui/points';
import { Section, SectionHeading } from '@/ui/section';

/** What each card ticks in the form. A card that an editor added presets only its message. */
const CHOICES: Record<string, ScopeChoice<'targets'>> = {
  'network-infrastructure': 'network',
  'web-applications': 'webapp',
  'mobile-apps': 'mobile',
  'social-engineering': 'social',
};

export function Services(): ReactNode {
  const t = useTexts('vapt').services;
  return (
    <Section id="services">
      <SectionHeading title={t.title} lead={t.lead} />
      <div className="grid gap-px overflow-hidden rounded-panel border bg-line md:grid-cols-2">
        {t.items.map(({ id, name, question, text, checks, request, message }) => (
          <article key={id} className="flex min-w-0 flex-col bg-surface p-5 last:odd:col-span-full sm:p-10">
            <h3 className="type-h3">{name}</h3>
            <p className="mt-3 font-medium">{question}</p>
            <p className="mt-1 text-muted">{text}</p>
            <Points items={checks} className="mt-5 mb-8 text-base" />
            <ScopeButton
              service="vapt"
              choice={CHOICES[id]}
              message={message}
              variant="secondary"
              className="mt-auto sm:self-start"
            >
              {request}
            </ScopeButton>
          </article>
        ))}
      </div>
    </Section>
  );
}
