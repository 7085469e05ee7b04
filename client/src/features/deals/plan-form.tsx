import { addDays } from '@shared/rules/days';
import { isOpenStage, MAX_NEXT_STEP } from '@shared/rules/deals';
import { romeDay } from '@shared/rules/rome-time';
import type { ReactNode } from 'react';
import { useAssignees, useHasTeam } from '@/lib/admin/assignment';
import { useAdminMessages } from '@/lib/admin/messages';
import { useCommonMessages } from '@/lib/messages';
import { ConflictNotice } from '@/ui/admin/conflict-notice';
import { Button } from '@/ui/button';
import { SelectField, TextField } from '@/ui/field';
import type { Deal } from './api';
import { ServiceOptions } from './filters';
import { useDealMessages } from './messages';
import { Progress } from './summary';
import { usePlan } from './use-plan';

const SHORTCUTS = [1, 7, 30] as const;
const DATE = { type: 'date', min: '2000-01-01', max: '2199-12-31' };

export function PlanForm({ deal }: { deal: Deal }): ReactNode {
  const t = useDealMessages().plan;
  const { assignment } = useAdminMessages();
  const { fields } = useCommonMessages();
  const [hasTeam, assignees] = [useHasTeam(), useAssignees('sales')];
  const plan = usePlan(deal);
  const isOpen = isOpenStage(deal.stage);
  const hasStep = Boolean(deal.nextStep || deal.nextStepDate);
  return (
    <form
      autoComplete="off"
      className="grid grid-cols-2 gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        plan.save();
      }}
    >
      {isOpen && (
        <div className="col-span-full grid grid-cols-1 gap-3 border-b pb-5 sm:grid-cols-[1fr_10.5rem]">
          <TextField
            {...plan.field('nextStep')}
            label={t.nextStep}
            placeholder={t.example}
            maxLength={MAX_NEXT_STEP}
            hint={!hasStep && !deal.isDormant && <Progress deal={deal} />}
          />
          <TextField {...plan.field('nextStepDate')} {...DATE} label={t.nextStepDate} />
          <div className="col-span-full flex flex-wrap gap-2">
            {SHORTCUTS.map((days) => (
              <Button
                key={days}
                variant="secondary"
                size="sm"
                onClick={() => plan.save({ nextStepDate: addDays(romeDay(new Date()), days) })}
              >
                {t.inDays[days]}
              </Button>
            ))}
            {hasStep && (
              <Button variant="ghost" size="sm" onClick={() => plan.save({ nextStep: '', nextStepDate: '' })}>
                {t.stepDone}
              </Button>
            )}
          </div>
        </div>
      )}
      <TextField
        {...plan.field('valueCents')}
        label={t.value}
        inputMode="decimal"
        disabled={deal.isValueFromOffers}
        hint={deal.isValueFromOffers ? t.fromOffers : t.valueHint}
        error={plan.valueError}
      />
      <SelectField {...plan.field('service')} label={fields.service}>
        <ServiceOptions />
      </SelectField>
      {isOpen && <TextField {...plan.field('expectedClose')} {...DATE} label={t.expectedClose} />}
      {hasTeam && (
        <SelectField {...plan.field('assigneeId')} label={assignment.label}>
          <option value="">{assignment.nobody}</option>
          {assignees.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      {plan.hasConflict && (
        <ConflictNotice className="col-span-full" onKeepMine={plan.overwrite} onLoadTheirs={plan.discard} />
      )}
      {plan.isEdited && !plan.hasConflict && (
        <div className="sticky -bottom-6 col-span-full flex gap-2 bg-surface py-3">
          <Button type="submit" busy={plan.isSaving}>
            {t.save}
          </Button>
          <Button variant="ghost" onClick={plan.discard}>
            {t.discard}
          </Button>
        </div>
      )}
    </form>
  );
}
