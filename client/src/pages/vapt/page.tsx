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
import { Hero } from '@/ui/section';
import { Approach } from './approach';
import { Method } from './method';
import { Process } from './process';
import { Services } from './services';

export function Page(): ReactNode {
  const { head, hero, process, faq, closing } = useTexts('vapt');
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
            <ContactButton service="vapt">{hero.request}</ContactButton>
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
      <ClosingCall title={closing.title} text={closing.text}>
        <BookingButton service="vapt" />
        <ContactButton service="vapt" variant="secondary">
          {closing.write}
        </ContactButton>
      </ClosingCall>
    </>
  );
}
