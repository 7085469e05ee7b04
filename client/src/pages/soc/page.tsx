import type { ReactNode } from 'react';
import { NewestArticles } from '@/features/articles/newest-articles';
import { Commitments } from '@/features/proof/commitments';
import { Customers } from '@/features/proof/customers';
import { EmergencyLine } from '@/features/proof/emergency-line';
import { ServicePeople } from '@/features/proof/people';
import { Quotations } from '@/features/proof/quotations';
import { usePageHead } from '@/lib/page-head';
import { useTexts } from '@/lib/texts';
import { BookingButton, ContactButton } from '@/ui/action-buttons';
import { LinkButton } from '@/ui/button';
import { ClosingCall } from '@/ui/closing-call';
import { Faq } from '@/ui/faq';
import { lazyPart } from '@/ui/hydrate-later';
import { Hero, Section, SectionHeading } from '@/ui/section';
import { SelfChecks } from '@/ui/self-checks';
import { ComplianceSection } from './compliance-section';
import { ModulesSection } from './modules-section';
import { PlatformSection } from './platform-section';
import { WatchDial } from './watch-dial';

const QuoteTabs = lazyPart(() => import('@/features/quotes/quote-tabs').then((m) => m.QuoteTabs));

export function Page(): ReactNode {
  const t = useTexts('soc');
  usePageHead(t.head);
  return (
    <>
      <EmergencyLine place="soc" />
      <Hero
        title={t.hero.title}
        lead={t.hero.lead}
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
      <Customers place="soc" />
      <PlatformSection />
      <ModulesSection />
      <Section id="calculator" band>
        <SectionHeading {...t.pricing} />
        <QuoteTabs />
      </Section>
      <Commitments place="soc" />
      <ServicePeople place="soc" />
      <Quotations place="soc" />
      <ComplianceSection />
      <SelfChecks {...t.checks} />
      <NewestArticles place="soc" />
      <Faq {...t.faq} />
      <ClosingCall title={t.closing.title} text={t.closing.text}>
        <BookingButton service="soc" />
        <ContactButton service="soc" variant="secondary">
          {t.closing.contact}
        </ContactButton>
      </ClosingCall>
    </>
  );
}
