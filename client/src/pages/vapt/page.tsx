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
import { Hero } from '@/ui/section';
import { Approach } from './approach';
import { Method } from './method';
import { Process } from './process';
import { Services } from './services';

export function Page(): ReactNode {
  const { head, hero, process, faq } = useTexts('vapt');
  usePageHead(head);
  return (
    <>
      <EmergencyLine place="vapt" />
      <Hero
        title={hero.title}
        lead={hero.lead}
        figure={<Approach steps={process.steps.map(({ name }) => name)} />}
        actions={
          <>
            <ScopeButton service="vapt">{hero.request}</ScopeButton>
            <LinkButton variant="secondary" href="#process">
              {hero.process}
            </LinkButton>
          </>
        }
      />
      <Customers place="vapt" />
      <Services />
      <Process />
      <Method />
      <ServicePeople place="vapt" />
      <Quotations place="vapt" />
      <Commitments place="vapt" />
      <NewestArticles place="vapt" />
      <Faq {...faq} />
      <ScopeSection service="vapt" />
    </>
  );
}
