import { MODULE_IDS, MODULES } from '@shared/rules/modules';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { useTexts } from '@/lib/texts';
import { BASTION, onSide, PLAN, trace } from '@/ui/fort-plan';
import { Section, SectionHeading } from '@/ui/section';

/** The key of a plan: which bastion this is. */
function BastionKey({ side }: { side: number }): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="-225 -225 450 450" fill="none" className="size-14 sm:row-span-3 sm:size-22">
      <path d={PLAN.wall} strokeWidth="6" className="stroke-line-strong" />
      <path
        d={`${trace([[0, 0], ...onSide(BASTION, side)])}Z`}
        strokeWidth="6"
        className="fill-accent stroke-accent-edge"
      />
    </svg>
  );
}

export function ModulesSection(): ReactNode {
  const t = useTexts('soc').modules;
  const language = useLanguage();
  return (
    <Section id="modules">
      <SectionHeading title={t.title} lead={t.lead} />
      <ul className="grid gap-px overflow-hidden rounded-panel border bg-line lg:grid-cols-2">
        {MODULE_IDS.map((id, side) => (
          <li
            key={id}
            className="grid grid-cols-[auto_1fr] content-start gap-x-4 gap-y-3 bg-bg p-5 text-base sm:gap-x-6 sm:p-8"
          >
            <BastionKey side={side} />
            <h3 className="type-h3 self-center">{MODULES[id].name[language]}</h3>
            <p className="text-muted max-sm:col-span-full">{t.items[id].what}</p>
            <p className="max-sm:col-span-full">
              <strong>{t.youGet}.</strong> {t.items[id].result}
            </p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
