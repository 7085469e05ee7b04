import { DEAL_STAGES, type DealStage, STAGE_NAMES } from '@shared/rules/deals';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { Choice } from '@/ui/admin/choices';
import { useDealMessages } from './messages';

type Props = { current: DealStage; onChoose(stage: DealStage): void };

/** The open stages on one line, and the two outcomes below. The current one is disabled, but keeps the focus. */
export function StageChoices({ current, onChoose }: Props): ReactNode {
  const t = useDealMessages().move;
  const language = useLanguage();
  return (
    <fieldset className="grid w-full grid-cols-6 gap-2 *:col-span-2 *:px-1! *:nth-last-[-n+2]:col-span-3">
      <legend className="sr-only">{t.to}</legend>
      {DEAL_STAGES.map((stage) => (
        <Choice
          key={stage}
          isChosen={stage === current}
          aria-disabled={stage === current}
          onClick={() => stage !== current && onChoose(stage)}
        >
          {STAGE_NAMES[stage][language]}
        </Choice>
      ))}
    </fieldset>
  );
}
