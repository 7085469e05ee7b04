import { type ReactNode, useState } from 'react';
import { useListParams } from '@/lib/admin/use-list-params';
import { api } from '@/lib/api';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Button } from '@/ui/button';
import { type AdminPosition, POSITIONS_PATH, usePositionChange } from './api';
import { useCareerAdminMessages } from './messages';
import { PositionDialog } from './position-dialog';
import { useStoredToast } from './position-state';

export function PositionActions({ position }: { position: AdminPosition }): ReactNode {
  const t = useCareerAdminMessages().positions;
  const storedToast = useStoredToast();
  const { closeDrawer } = useListParams();
  const [isEditing, setEditing] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const path = `${POSITIONS_PATH}/${position.id}` as const;

  const toggle = usePositionChange({
    send: (isActive: boolean) => api(`${path}/toggle`, { method: 'PATCH', body: { isActive } }),
    updates: path,
    success: (stored) => storedToast(stored, t.toggled),
    failure: t.toggleFailure,
  });
  const remove = usePositionChange({
    send: () => api(path, { method: 'DELETE' }),
    removes: path,
    success: () => t.removed,
    failure: t.removeFailure,
  });

  return (
    <div className="grid w-full grid-cols-3 gap-2 *:min-h-11">
      <Button variant="danger" size="sm" onClick={() => setAsking(true)}>
        {t.remove}
      </Button>
      <Button variant="secondary" size="sm" busy={toggle.isPending} onClick={() => toggle.mutate(!position.isActive)}>
        {position.isActive ? t.deactivate : t.activate}
      </Button>
      <Button size="sm" onClick={() => setEditing(true)}>
        {t.edit}
      </Button>
      <PositionDialog open={isEditing} onOpenChange={setEditing} position={position} />
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setAsking}
        title={t.question.title}
        description={t.question.description(position.title)}
        confirmLabel={t.question.confirm}
        busy={remove.isPending}
        onConfirm={() => remove.mutate(undefined, { onSuccess: closeDrawer })}
      />
    </div>
  );
}
