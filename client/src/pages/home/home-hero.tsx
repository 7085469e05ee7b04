import { formatEuros } from '@shared/rules/numbers';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { scrollToSection } from '@/lib/scroll';
import { useSite } from '@/lib/site';
import { BookingButton } from '@/ui/action-buttons';
import { Button } from '@/ui/button';
import { Figures } from '@/ui/figures';
import { Fort } from '@/ui/fort';
import { BASTION_LABELS } from '@/ui/fort-plan';
import { Hero } from '@/ui/section';
import { useHomeMessages } from './messages';

export function HomeHero(): ReactNode {
  const { hero: t, source } = useHomeMessages();
  const { figures, pricing, partner } = useSite();
  const language = useLanguage();
  const euros = (cents: number): string => formatEuros(cents, language, { short: true });
  return (
    <Hero
      id="home"
      title={t.title}
      lead={t.lead(euros(pricing.endpointYearCents), euros(pricing.activationCents))}
      actions={
        <>
          <BookingButton />
          <Button variant="secondary" onClick={() => scrollToSection('services')}>
            {t.services}
          </Button>
        </>
      }
      figure={
        <Fort
          filled={[0, 1, 2, 3]}
          labels={BASTION_LABELS}
          className="min-[85rem]:translate-x-5 min-[85rem]:scale-115"
        />
      }
    >
      <Figures
        className="mt-10 md:mt-14"
        source={source(partner.name)}
        items={[
          { value: figures.heroEndpoints, label: t.endpoints },
          { value: figures.monitoring, label: t.monitoring },
          { value: figures.accuracy, label: t.accuracy },
        ]}
      />
    </Hero>
  );
}
