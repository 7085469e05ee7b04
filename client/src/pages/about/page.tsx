import type { ReactNode } from 'react';
import { Commitments } from '@/features/proof/commitments';
import { Customers } from '@/features/proof/customers';
import { EmergencyLine } from '@/features/proof/emergency-line';
import { Quotations } from '@/features/proof/quotations';
import { usePageHead } from '@/lib/page-head';
import { useTexts } from '@/lib/texts';
import { ContactButton } from '@/ui/action-buttons';
import { LinkButton } from '@/ui/button';
import { ClosingCall } from '@/ui/closing-call';
import { Hero } from '@/ui/section';
import { Mission } from './mission';
import { Team } from './team';
import { Timeline } from './timeline';
import { Values } from './values';

export function Page(): ReactNode {
  const { head, hero, closing } = useTexts('about');
  usePageHead(head);
  return (
    <>
      <EmergencyLine place="about" />
      <Hero {...hero} />
      <Mission />
      <Team />
      <Values />
      <Commitments place="about" />
      <Timeline />
      <Quotations place="about" />
      <Customers place="about" />
      <ClosingCall title={closing.title} text={closing.text}>
        <LinkButton href="/soc">{closing.soc}</LinkButton>
        <ContactButton variant="secondary">{closing.write}</ContactButton>
      </ClosingCall>
    </>
  );
}
