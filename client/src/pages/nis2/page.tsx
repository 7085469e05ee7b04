import type { ReactNode } from 'react';
import { usePageHead } from '@/lib/page-head';
import { useTexts } from '@/lib/texts';
import { Hero } from '@/ui/section';

export function Page(): ReactNode {
  const { head, hero } = useTexts('nis2');
  usePageHead(head);
  return (
    <>
      <Hero title={hero.title} lead={hero.lead} />
    </>
  );
}
