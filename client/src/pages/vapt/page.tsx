import type { ReactNode } from 'react';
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
      <Services />
      <Process />
      <Method />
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
