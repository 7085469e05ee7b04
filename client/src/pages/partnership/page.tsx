import type { ReactNode } from 'react';
import { usePageHead } from '@/lib/page-head';
import { useTexts } from '@/lib/texts';
import { ContactButton } from '@/ui/action-buttons';
import { LinkButton } from '@/ui/button';
import { ClosingCall } from '@/ui/closing-call';
import { Points } from '@/ui/points';
import { Hero, Section } from '@/ui/section';
import { Benefits } from './benefits';
import { Modules } from './modules';
import { TitleBlock } from './title-block';

export function Page(): ReactNode {
  const { head, hero, reasons, closing } = useTexts('partnership');
  usePageHead(head);
  return (
    <>
      <Hero title={hero.title} lead={hero.lead} figure={<TitleBlock />} />
      <Benefits />
      <Modules />
      <Section id="reasons" className="grid gap-8 lg:grid-cols-12">
        <h2 className="type-h2 lg:col-span-5">{reasons.title}</h2>
        <Points items={reasons.items} className="space-y-4 lg:col-span-7" />
      </Section>
      <ClosingCall title={closing.title} text={closing.text}>
        <ContactButton service="soc">{closing.write}</ContactButton>
        <LinkButton variant="secondary" href="/soc">
          {closing.soc}
        </LinkButton>
      </ClosingCall>
    </>
  );
}
