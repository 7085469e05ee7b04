import { REQUESTS, type RequestKind } from '@shared/rules/requests';
import type { ReactNode } from 'react';
import { useAssignees } from '@/lib/admin/assignment';
import { useAdminMessages } from '@/lib/admin/messages';
import { useMember } from '@/lib/admin/team';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { useListMessages } from './messages';

type Props = {
  kind: RequestKind;
  count: number;
  open: boolean;
  onOpenChange(open: boolean): void;
  busy: boolean;
  onChoose(assigneeId: string | null): void;
};

/** One button for each member who can take the selected rows, and one for nobody. */
export function AssignDialog({ kind, count, busy, onChoose, ...dialog }: Props): ReactNode {
  const t = useListMessages().assign;
  const { toMe } = useAdminMessages().assignment;
  const { area } = REQUESTS[kind];
  const me = useMember();
  const others = useAssignees(area).filter(({ id }) => id !== me?.id);
  return (
    <Dialog
      {...dialog}
      title={t.title(count)}
      description={area === 'sales' ? `${t.wholePeople} ${t.notice}` : t.notice}
    >
      <div className="grid grid-cols-1 gap-2">
        {me && (
          <Button busy={busy} onClick={() => onChoose(me.id)}>
            {toMe}
          </Button>
        )}
        {others.map(({ id, name }) => (
          <Button key={id} variant="secondary" busy={busy} onClick={() => onChoose(id)}>
            <span className="truncate">{name}</span>
          </Button>
        ))}
        <Button variant="ghost" busy={busy} onClick={() => onChoose(null)}>
          {t.nobody}
        </Button>
      </div>
    </Dialog>
  );
}
