import type { ReactNode } from 'react';
import { Applications, ApplyButton } from '@/features/careers/application';
import { useCareersMessages } from '@/features/careers/messages';
import { PositionRegister } from '@/features/careers/position-register';
import { usePageHead } from '@/lib/page-head';
import { useSite } from '@/lib/site';
import { useTexts } from '@/lib/texts';
import { ArrowLink } from '@/ui/arrow-link';
import { LinkButton } from '@/ui/button';
import { ClosingCall } from '@/ui/closing-call';
import { Hero, Section, SectionHeading } from '@/ui/section';

export function Page(): ReactNode {
  const t = useTexts('careers');
  const { spontaneous } = useCareersMessages();
  const { careersEmail } = useSite().contacts;
  const mailto = (subject: string): string => `mailto:${careersEmail}?subject=${encodeURIComponent(subject)}`;
  usePageHead(t.head);
  return (
    <Applications>
      <Hero
        title={t.hero.title}
        lead={t.hero.lead}
        actions={
          <>
            <LinkButton href="#positions">{t.hero.positions}</LinkButton>
            <ApplyButton variant="secondary" />
          </>
        }
      />
      <Section id="benefits" className="grid gap-8 lg:grid-cols-12">
        <h2 className="type-h2 lg:col-span-4">{t.benefits.title}</h2>
        <ul className="grid gap-px overflow-hidden rounded-panel border bg-line sm:grid-cols-2 lg:col-span-8">
          {t.benefits.items.map(({ id, name, text }) => (
            <li key={id} className="bg-surface p-5 last:odd:col-span-full sm:p-8">
              <h3 className="type-h3">{name}</h3>
              <p className="mt-2 text-base text-muted">{text}</p>
            </li>
          ))}
        </ul>
      </Section>
      <Section id="positions">
        <SectionHeading title={t.positions} />
        <PositionRegister />
      </Section>
      <Section id="process">
        <SectionHeading title={t.process.title} />
        <ol className="grid lg:auto-cols-fr lg:grid-flow-col">
          {t.process.steps.map(({ id, name, text }, index) => (
            <li
              key={id}
              className="relative min-w-0 border-line-strong max-lg:border-l max-lg:pb-6 max-lg:pl-6 lg:border-t lg:pt-6 lg:pr-8"
            >
              <span className="absolute -top-1 -left-1 size-2 rotate-45 bg-text max-lg:top-2.5" />
              <h3 className="type-h3">
                <span className="text-muted">{index + 1}.</span> {name}
              </h3>
              <p className="mt-2 text-base text-muted">{text}</p>
            </li>
          ))}
        </ol>
      </Section>
      <ClosingCall title={t.closing.title} text={t.closing.text}>
        <ApplyButton />
        <div className="grid">
          <ArrowLink href={mailto(spontaneous)}>{t.closing.byMail}</ArrowLink>
          <ArrowLink href={mailto(t.closing.alerts)}>{t.closing.alerts}</ArrowLink>
        </div>
      </ClosingCall>
    </Applications>
  );
}
