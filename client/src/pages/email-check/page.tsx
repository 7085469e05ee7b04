import type { ReactNode } from 'react';
import { DomainForm } from '@/features/mail-check/domain-form';
import { Outcome } from '@/features/mail-check/outcome';
import { Specimen } from '@/features/mail-check/specimen';
import { usePageHead } from '@/lib/page-head';
import { useTexts } from '@/lib/texts';
import { BookingButton, ContactButton } from '@/ui/action-buttons';
import { LinkButton } from '@/ui/button';
import { ClosingCall } from '@/ui/closing-call';
import { Faq } from '@/ui/faq';
import { Register } from '@/ui/register';
import { Container, Section, SectionHeading } from '@/ui/section';

function NextStep(): ReactNode {
  const t = useTexts('email-check').next;
  return (
    <div className="mt-10 flex flex-col justify-between gap-6 rounded-panel border bg-surface p-5 sm:p-10 md:mt-14 lg:flex-row lg:items-center">
      <div className="min-w-0">
        <h3 className="type-h3">{t.title}</h3>
        <p className="mt-2 max-w-[56ch] text-muted">{t.text}</p>
      </div>
      <div className="flex shrink-0 flex-col gap-3 sm:flex-row">
        <BookingButton service="soc" />
        <ContactButton service="soc" message={t.message} variant="secondary">
          {t.write}
        </ContactButton>
      </div>
    </div>
  );
}

export function Page(): ReactNode {
  const t = useTexts('email-check');
  usePageHead(t.head);
  return (
    <>
      {/* Not a `Hero`, whose figure would come between the form and its answer on a phone. */}
      <Container className="grid items-center gap-x-8 pt-10 pb-8 md:pt-20 md:pb-14 lg:grid-cols-12">
        <div className="min-w-0 lg:col-span-7">
          <h1 className="type-display">{t.hero.title}</h1>
          <p className="type-lead mt-6">{t.hero.lead}</p>
          <DomainForm note={t.hero.note} />
        </div>
        <div className="min-w-0 max-lg:hidden lg:col-span-5 lg:pl-8">
          <Specimen />
        </div>
      </Container>
      <Outcome>
        <NextStep />
      </Outcome>
      <Section id="explanation">
        <SectionHeading title={t.explanation.title} lead={t.explanation.lead} />
        <Register entries={t.explanation.entries} />
      </Section>
      <Faq {...t.faq} />
      <ClosingCall title={t.closing.title} text={t.closing.text}>
        <LinkButton href="/nis2" variant="secondary">
          {t.closing.link}
        </LinkButton>
      </ClosingCall>
    </>
  );
}
