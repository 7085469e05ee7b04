import { type DealStage, STAGE_NAMES } from '@shared/rules/deals';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { adminKey } from '@/lib/admin/query';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { customerOf, dealPath, type ListedDeal } from './api';
import { type Loss, LostDialog } from './lost-dialog';
import { useDealMessages } from './messages';

export type Move = { deal: ListedDeal; stage: DealStage; loss?: Loss };

type Mover = {
  move(deal: ListedDeal, stage: DealStage): void;
  /** The question that a move waits for, if any. Render it. */
  question: ReactNode;
};

/**
 * Moves a deal by hand, and offers to undo it. Losing asks for the reason. Leaving "won" asks first, since winning
 * again would not bring back the day of the win. `onMove` hears of each move as it is sent.
 */
export function useMove(onMove?: (move: Move) => void): Mover {
  const t = useDealMessages();
  const language = useLanguage();
  const client = useQueryClient();
  const [asked, setAsked] = useState<(Move & { about: 'win' | 'loss' }) | null>(null);

  async function send(move: Move): Promise<ListedDeal> {
    const { deal, stage, loss } = move;
    onMove?.(move);
    const path = dealPath(deal.id);
    const moved = await api(path, { method: 'PATCH', body: { stage, ...loss, expected: { stage: deal.stage } } });
    // Or the drawer would base its next change on the old stage, and be refused.
    client.setQueryData(adminKey(path), moved);
    return moved;
  }
  const undo = useChange({ send, success: () => ({ title: t.move.undone }), failure: t.move.failure });
  const change = useChange({
    send,
    success(moved, { deal, stage }) {
      if (stage === deal.stage) return { title: t.lost.saved };
      const loss = deal.stage === 'lost' ? { lostReason: deal.lostReason, lostNote: deal.lostNote } : undefined;
      const back = { label: t.move.undo, onClick: () => undo.mutate({ deal: moved, stage: deal.stage, loss }) };
      return {
        title: t.move.done(STAGE_NAMES[moved.stage][language]),
        description: customerOf(deal),
        action: deal.stage === 'won' ? undefined : back,
      };
    },
    failure: t.move.failure,
    onSuccess: () => setAsked(null),
  });

  function proceed({ deal, stage }: Move): void {
    if (stage === 'lost') setAsked({ deal, stage, about: 'loss' });
    else change.mutate({ deal, stage });
  }

  const close = (): void => setAsked(null);
  return {
    move: (deal, stage) => (deal.stage === 'won' ? setAsked({ deal, stage, about: 'win' }) : proceed({ deal, stage })),
    question:
      asked?.about === 'loss' ? (
        <LostDialog
          deal={asked.deal}
          busy={change.isPending}
          onClose={close}
          onConfirm={(loss) => change.mutate({ ...asked, loss })}
        />
      ) : (
        asked && (
          <ConfirmDialog
            open
            onOpenChange={close}
            title={t.move.reopen.title}
            description={t.move.reopen.description}
            confirmLabel={t.move.reopen.confirm}
            busy={change.isPending}
            onConfirm={() => proceed(asked)}
          />
        )
      ),
  };
}
