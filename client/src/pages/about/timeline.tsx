import { inLanguage } from '@shared/rules/language';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { useSite } from '@/lib/site';
import { useTexts } from '@/lib/texts';
import { Section, SectionHeading } from '@/ui/section';

/** Twelve divisions, longer at each quarter, as [distance along the line, length]. */
const TICKS = Array.from({ length: 12 }, (_, month) => [month, month === 0 ? 24 : month % 3 ? 6 : 12]);
const RULERS = [
  {
    viewBox: '0 0 24 12',
    className: 'inset-y-0 h-full w-6 lg:hidden',
    d: `M0 0V12${TICKS.map(([at, size]) => `M0 ${at}h${size}`).join('')}`,
  },
  {
    viewBox: '0 0 12 24',
    className: 'h-6 w-full max-lg:hidden',
    d: `M0 0H12${TICKS.map(([at, size]) => `M${at} 0v${size}`).join('')}`,
  },
];

/** One stretch of the measured line: down the side on a phone, along the top on a wide screen. */
function Ruler(): ReactNode {
  return RULERS.map(({ viewBox, className, d }) => (
    <svg
      key={viewBox}
      aria-hidden="true"
      viewBox={viewBox}
      preserveAspectRatio="none"
      className={`absolute top-0 left-0 overflow-visible ${className}`}
    >
      <path d={d} fill="none" vectorEffect="non-scaling-stroke" className="stroke-line-strong" />
    </svg>
  ));
}

export function Timeline(): ReactNode {
  const t = useTexts('about').timeline;
  const language = useLanguage();
  const milestones = [...useSite().milestones.items].sort((a, b) => a.year - b.year);
  if (milestones.length === 0) return null;
  return (
    <Section id="timeline">
      <SectionHeading title={t.title} lead={t.lead} />
      <ol className="grid lg:grid-cols-4 lg:gap-y-12">
        {milestones.map(({ year, title, description }) => (
          <li key={`${year} ${title.it}`} className="relative min-w-0 pb-10 pl-10 lg:pt-12 lg:pr-8 lg:pb-0 lg:pl-0">
            <Ruler />
            <span className="absolute -top-1.5 -left-1.5 size-3 rotate-45 border border-accent-edge bg-accent" />
            <p className="type-figure -mt-3.5">{year}</p>
            <h3 className="mt-3 font-semibold">{inLanguage(title, language)}</h3>
            <p className="mt-1 max-w-prose text-base text-muted">{inLanguage(description, language)}</p>
          </li>
        ))}
      </ol>
    </Section>
  );
}
