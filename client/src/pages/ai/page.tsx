import type { ReactNode } from 'react';
import { NewestArticles } from '@/features/articles/newest-articles';
import { ScopeButton, ScopeSection } from '@/features/contact/scope-section';
import { Commitments } from '@/features/proof/commitments';
import { Customers } from '@/features/proof/customers';
import { EmergencyLine } from '@/features/proof/emergency-line';
import { ServicePeople } from '@/features/proof/people';
import { Quotations } from '@/features/proof/quotations';
import { usePageHead } from '@/lib/page-head';
import { useTexts } from '@/lib/texts';
import { LinkButton } from '@/ui/button';
import { Faq } from '@/ui/faq';
import { Register } from '@/ui/register';
import { Hero, Section } from '@/ui/section';
import { Agents } from './agents';
import { Flow } from './flow';
import { Integration } from './integration';
import { Roi } from './roi';
import { Sectors } from './sectors';

export function Page(): ReactNode {
  const { head, hero, benefits, faq } = useTexts('ai');
  usePageHead(head);
  return (
    <>
      <EmergencyLine place="ai" />
      <Hero
        title={hero.title}
        lead={hero.lead}
        actions={
          <>
            <ScopeButton service="ai">{hero.request}</ScopeButton>
            <LinkButton variant="secondary" href="#agents">
              {hero.agents}
            </LinkButton>
          </>
        }
      />
      <Flow />
      <Section id="benefits" className="grid gap-8 lg:grid-cols-12">
        <h2 className="type-h2 lg:col-span-4">{benefits.title}</h2>
        <Register entries={benefits.entries} className="lg:col-span-8" />
      </Section>
      <Agents />
      <Integration />
      <Sectors />
      <Roi />
      <ServicePeople place="ai" />
      <Quotations place="ai" />
      <Customers place="ai" />
      <Commitments place="ai" />
      <NewestArticles place="ai" />
      <Faq {...faq} />
      <ScopeSection service="ai" />
    </>
  );
}
