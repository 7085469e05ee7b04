import type { ReactNode } from 'react';
import { ContactSection } from '@/features/contact/contact-section';
import { usePageHead } from '@/lib/page-head';
import { HomeHero } from './home-hero';
import { useHomeMessages } from './messages';

export function Page(): ReactNode {
  usePageHead(useHomeMessages().head);
  return (
    <>
      <HomeHero />
      <ContactSection />
    </>
  );
}
