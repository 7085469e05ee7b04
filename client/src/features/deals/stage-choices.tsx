import { DEAL_STAGES, type DealStage, STAGE_NAMES } from '@shared/rules/deals';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { Choice } from '@/ui/admin/choices';
import { useDealMessages } from './messages';

type Props = { current: DealStage; onChoose(stage: DealStage): void };

/** Where there is no room for five, the two outcomes go below. The current one is disabled, but keeps the focus. */
export function StageChoices({ current, onChoose }: Props): ReactNode {
  const t = useDealMessages().move;
  const language = useLanguage();
  return (
    <fieldset className="flex w-full flex-wrap gap-2 *:grow *:basis-1/4 *:px-1! sm:*:basis-22 sm:*:whitespace-nowrap">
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
