import type { Site } from '@shared/forms/settings';
import { logoPath } from '@shared/rules/logo';
import type { ReactNode } from 'react';
import { NewestArticles } from '@/features/articles/newest-articles';
import { ContactSection } from '@/features/contact/contact-section';
import { Commitments } from '@/features/proof/commitments';
import { Customers } from '@/features/proof/customers';
import { EmergencyLine } from '@/features/proof/emergency-line';
import { Quotations } from '@/features/proof/quotations';
import { usePageHead } from '@/lib/page-head';
import { useSite } from '@/lib/site';
import { useTexts } from '@/lib/texts';
import { SelfChecks } from '@/ui/self-checks';
import { HomeHero } from './home-hero';
import { ServicesSection } from './services-section';
import { TeamSection } from './team-section';
import { TechnologySection } from './technology-section';

function organization({ company, contacts, logo, publicUrl }: Site, description: string): object {
  return {
    '@type': 'Organization',
    name: company.brand,
    description,
    url: `${publicUrl}/`,
    logo: publicUrl + (logo.image ? logoPath(logo.image.version, 'large.png') : '/apple-touch-icon.png'),
    email: contacts.email,
    areaServed: 'IT',
    ...(company.legalName && { legalName: company.legalName }),
    ...(company.address && { address: company.address }),
    ...(company.vatNumber && { vatID: `IT${company.vatNumber}` }),
    ...(contacts.phone && { telephone: contacts.phone }),
  };
}

export function Page(): ReactNode {
  const { head, checks } = useTexts('home');
  usePageHead({ ...head, jsonLd: organization(useSite(), head.description) });
  return (
    <>
      <EmergencyLine place="home" />
      <HomeHero />
      <Customers place="home" />
      <SelfChecks {...checks} />
      <ServicesSection />
      <Quotations place="home" />
      <TechnologySection />
      <Commitments place="home" />
      <TeamSection />
      <NewestArticles place="home" />
      <ContactSection />
    </>
  );
}
