import { formatEuros } from '@shared/rules/numbers';
import type { ReactNode } from 'react';
import { QuoteTabs } from '@/features/quotes/quote-tabs';
import { useLanguage } from '@/lib/i18n';
import { usePageHead } from '@/lib/page-head';
import { useSite } from '@/lib/site';
import { BookingButton, ContactButton } from '@/ui/action-buttons';
import { LinkButton } from '@/ui/button';
import { ClosingCall } from '@/ui/closing-call';
import { Faq } from '@/ui/faq';
import { Hero, Section, SectionHeading } from '@/ui/section';
import { ComplianceSection } from './compliance-section';
import { useSocMessages } from './messages';
import { ModulesSection } from './modules-section';
import { PlatformSection } from './platform-section';
import { WatchDial } from './watch-dial';

export function Page(): ReactNode {
  const t = useSocMessages();
  const { pricing, figures } = useSite();
  const language = useLanguage();
  const euros = (cents: number): string => formatEuros(cents, language, { short: true });
  usePageHead(t.head);
  return (
    <>
      <Hero
        title={t.hero.title}
        lead={t.hero.lead(euros(pricing.endpointYearCents), euros(pricing.activationCents))}
        actions={
          <>
            <LinkButton href="#calculator">{t.hero.calculator}</LinkButton>
            <LinkButton href="#modules" variant="secondary">
              {t.hero.modules}
            </LinkButton>
          </>
        }
        figure={<WatchDial />}
      />
      <PlatformSection />
      <ModulesSection />
      <Section id="calculator" band>
        <SectionHeading {...t.pricing} />
        <QuoteTabs />
      </Section>
      <ComplianceSection />
      <Faq title={t.faq.title} items={t.faq.items(figures.deploymentMinutes)} />
      <ClosingCall title={t.closing.title} text={t.closing.text}>
        <BookingButton service="soc" />
        <ContactButton service="soc" variant="secondary">
          {t.closing.contact}
        </ContactButton>
      </ClosingCall>
    </>
  );
}
