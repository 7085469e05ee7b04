import { formatEuros } from '@shared/rules/numbers';
import { EXAMPLE_ENDPOINTS, estimate } from '@shared/rules/pricing';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { useSite } from '@/lib/site';
import { useTexts } from '@/lib/texts';
import { ArrowLink } from '@/ui/arrow-link';
import { Icon } from '@/ui/icon';
import { Section, SectionHeading } from '@/ui/section';
import { ApproachDrawing, FlowDrawing } from './drawings';

const CARD = 'relative overflow-hidden rounded-panel border bg-surface transition-colors hover:border-line-strong';
/** The link covers its card, which then needs no second control. */
const CARD_LINK = 'after:absolute after:inset-0';

const SMALL_CARDS = [
  { service: 'vapt', Drawing: ApproachDrawing },
  { service: 'ai', Drawing: FlowDrawing },
] as const;

function ExampleEstimate(): ReactNode {
  const t = useTexts('home').services.soc;
  const language = useLanguage();
  const price = estimate(EXAMPLE_ENDPOINTS, useSite().pricing);
  const euros = (cents: number): string => formatEuros(cents, language, { short: true });
  const rows = [
    { label: t.activation, cents: price.activationCents },
    { label: t.fee, cents: price.laterYearsCents },
  ];
  return (
    <div className="flex flex-col justify-center border-t p-5 text-base sm:p-8 lg:col-span-5 lg:border-t-0 lg:border-l lg:p-10">
      <p className="font-semibold">{t.example}</p>
      <dl className="mt-2 tabular-nums *:flex *:items-baseline *:justify-between *:gap-4 *:py-3">
        {rows.map(({ label, cents }) => (
          <div key={label} className="border-b border-dashed">
            <dt className="text-muted">{label}</dt>
            <dd>{euros(cents)}</dd>
          </div>
        ))}
        <div>
          <dt>{t.total}</dt>
          <dd className="type-figure">{euros(price.firstYearCents)}</dd>
        </div>
      </dl>
      <p className="text-xs text-muted">{t.note}</p>
    </div>
  );
}

export function ServicesSection(): ReactNode {
  const t = useTexts('home').services;
  return (
    <Section id="services">
      <SectionHeading title={t.title} lead={t.lead} />
      <div className="grid gap-4 md:grid-cols-2 md:gap-6">
        <article className={`${CARD} col-span-full grid lg:grid-cols-12`}>
          <div className="p-5 sm:p-8 lg:col-span-7 lg:p-10">
            <h3 className="type-h3">{t.soc.title}</h3>
            <p className="mt-3 max-w-[56ch] text-muted">{t.soc.text}</p>
            <ul className="my-5 grid gap-2 text-base">
              {t.soc.points.map(({ id, text }) => (
                <li key={id} className="flex gap-3">
                  <Icon name="check" className="mt-0.5 text-muted" />
                  {text}
                </li>
              ))}
            </ul>
            <ArrowLink href="/soc" className={CARD_LINK}>
              {t.soc.link}
            </ArrowLink>
          </div>
          <ExampleEstimate />
        </article>
        {SMALL_CARDS.map(({ service, Drawing }) => (
          <article key={service} className={`${CARD} flex flex-col`}>
            <Drawing />
            <div className="flex grow flex-col items-start p-5 sm:p-8 lg:px-10">
              <h3 className="type-h3">{t[service].title}</h3>
              <p className="mt-3 mb-4 grow text-muted">{t[service].text}</p>
              <ArrowLink href={`/${service}`} className={CARD_LINK}>
                {t[service].link}
              </ArrowLink>
            </div>
          </article>
        ))}
      </div>
    </Section>
  );
}
