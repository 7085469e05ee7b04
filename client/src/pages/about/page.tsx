import type { ReactNode } from 'react';
import { usePageHead } from '@/lib/page-head';
import { useTexts } from '@/lib/texts';
import { ContactButton } from '@/ui/action-buttons';
import { LinkButton } from '@/ui/button';
import { ClosingCall } from '@/ui/closing-call';
import { Hero } from '@/ui/section';
import { Mission } from './mission';
import { Timeline } from './timeline';
import { Values } from './values';

export function Page(): ReactNode {
  const { head, hero, closing } = useTexts('about');
  usePageHead(head);
  return (
    <>
      <Hero {...hero} />
      <Mission />
      <Values />
      <Timeline />
      <ClosingCall title={closing.title} text={closing.text}>
        <LinkButton href="/soc">{closing.soc}</LinkButton>
        <ContactButton variant="secondary">{closing.write}</ContactButton>
      </ClosingCall>
    </>
  );
}
