import type { ReactNode } from 'react';
import { scrollToSection } from '@/lib/scroll';
import { useSite } from '@/lib/site';
import { useTexts } from '@/lib/texts';
import { BookingButton } from '@/ui/action-buttons';
import { Button } from '@/ui/button';
import { Figures } from '@/ui/figures';
import { Fort } from '@/ui/fort';
import { BASTION_LABELS } from '@/ui/fort-plan';
import { Hero } from '@/ui/section';

export function HomeHero(): ReactNode {
  const t = useTexts('home').hero;
  const { figures } = useSite();
  return (
    <Hero
      id="home"
      title={t.title}
      lead={t.lead}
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
        source={t.source}
        items={[
          { value: figures.heroEndpoints, label: t.endpoints },
          { value: figures.monitoring, label: t.monitoring },
          { value: figures.accuracy, label: t.accuracy },
        ]}
      />
    </Hero>
  );
}
