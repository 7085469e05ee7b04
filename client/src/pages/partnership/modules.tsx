import { MODULE_IDS, MODULES } from '@shared/rules/modules';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { useTexts } from '@/lib/texts';
import { Fort } from '@/ui/fort';
import { SIDES, toXY } from '@/ui/fort-plan';
import { Section, SectionHeading } from '@/ui/section';

/** The whole fort, with its numbered legend. */
export function Modules(): ReactNode {
  const t = useTexts('partnership').modules;
  const language = useLanguage();
  return (
    <Section id="modules" band>
      <SectionHeading title={t.title} lead={t.lead} />
      <div className="grid items-center gap-x-8 gap-y-10 lg:grid-cols-12">
        <Fort filled={SIDES} className="mx-auto max-w-lg lg:col-span-5">
          {SIDES.map((side) => {
            const [x, y] = toXY([176, side * 45]);
            return (
              <text
                key={side}
                x={x}
                y={y}
                dy="0.35em"
                textAnchor="middle"
                className="fill-on-accent text-[22px] font-semibold"
              >
                {side + 1}
              </text>
            );
          })}
        </Fort>
        <ol className="grid gap-x-8 sm:grid-flow-col sm:grid-cols-2 sm:grid-rows-4 lg:col-span-7">
          {MODULE_IDS.map((id, side) => (
            <li key={id} className="flex gap-4 border-t py-4">
              <span className="font-semibold text-accent-ink tabular-nums">{side + 1}</span>
              <div>
                <h3 className="font-semibold">{MODULES[id].name[language]}</h3>
                <p className="text-base text-muted">{t.summaries[id]}</p>
              </div>
            </li>
          ))}
        </ol>
      </div>
    </Section>
  );
}
