import { MAX_UNASSIGNED_COUNT } from '@shared/rules/assignment';
import type { ReactNode } from 'react';
import { useAssigneeFilter } from '@/lib/admin/assignment';
import { useListParams } from '@/lib/admin/use-list-params';
import { Choice } from '@/ui/admin/choices';
import { Button } from '@/ui/button';
import { useTodoMessages } from './messages';

const CHOICES = ['mine', 'unassigned', 'all'] as const;

/** Chooses whose work is listed. The choice lives in the address. */
export function WhoseChoice(): ReactNode {
  const t = useTodoMessages();
  const { set } = useListParams();
  const chosen = useAssigneeFilter() ?? 'all';
  return (
    <fieldset aria-label={t.whose} className="flex gap-2 *:grow max-sm:w-full">
      {CHOICES.map((choice) => (
        <Choice
          key={choice}
          isChosen={choice === chosen}
          onClick={() => set({ assignee: choice === 'all' ? '' : choice })}
        >
          {t.choices[choice]}
        </Choice>
      ))}
    </fieldset>
  );
}

/** Keeps what is nobody's in sight of someone who is looking only at their own. */
export function UnassignedCount({ count, onShow }: { count: number; onShow(): void }): ReactNode {
  const t = useTodoMessages();
  const { set } = useListParams();
  return (
    <div className="flex items-center justify-between gap-3 border-t px-4 py-1 text-sm">
      <p className="text-warning">{t.unassigned(`${count}${count < MAX_UNASSIGNED_COUNT ? '' : '+'}`)}</p>
      <Button
        variant="ghost"
        size="sm"
        className="-mr-3 min-h-11! shrink-0 text-accent-ink"
        onClick={() => {
          set({ assignee: 'unassigned' });
          onShow();
        }}
      >
        {t.show}
      </Button>
    </div>
  );
}
