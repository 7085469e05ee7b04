import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useListParams } from '@/lib/admin/use-list-params';
import { api } from '@/lib/api';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Button, LinkButton } from '@/ui/button';
import { type AdminPosition, POSITIONS_PATH, usePositionChange } from './api';
import { useCareerAdminMessages } from './messages';
import { PositionDialog } from './position-dialog';
import { useStoredToast } from './position-state';
import { Awaiting, awaitingHref, useAwaiting } from './screening/awaiting';
import { CloseDialog } from './screening/close-dialog';
import { useScreeningMessages } from './screening/messages';

export function PositionActions({ position }: { position: AdminPosition }): ReactNode {
  const t = useCareerAdminMessages().positions;
  const storedToast = useStoredToast();
  const { closeDrawer } = useListParams();
  const [isEditing, setEditing] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const [isClosing, setClosing] = useState(false);
  const { answerFirst } = useScreeningMessages().awaiting;
  const [, navigate] = useLocation();
  const awaiting = useAwaiting(position.id);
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

  /** Reads afresh who is waiting, since the drawer may have been open for hours. */
  async function deactivate(): Promise<void> {
    const { data } = await awaiting.refetch();
    if (data?.total === 0) toggle.mutate(false);
    else setClosing(true);
  }

  function close(goesToAnswer: boolean): void {
    toggle.mutate(false, { onSuccess: () => (goesToAnswer ? navigate(awaitingHref(position.id)) : setClosing(false)) });
  }

  return (
    <div className="grid w-full grid-cols-3 gap-2 *:min-h-11">
      <Button variant="danger" size="sm" onClick={() => setAsking(true)}>
        {t.remove}
      </Button>
      <Button
        variant="secondary"
        size="sm"
        busy={toggle.isPending}
        onClick={() => (position.isActive ? deactivate() : toggle.mutate(true))}
      >
        {position.isActive ? t.deactivate : t.activate}
      </Button>
      <Button size="sm" onClick={() => setEditing(true)}>
        {t.edit}
      </Button>
      <PositionDialog open={isEditing} onOpenChange={setEditing} position={position} />
      <CloseDialog
        positionId={position.id}
        open={isClosing}
        onOpenChange={setClosing}
        busy={toggle.isPending}
        onConfirm={close}
      />
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setAsking}
        title={t.question.title}
        description={t.question.description(position.title)}
        confirmLabel={t.question.confirm}
        busy={remove.isPending}
        onConfirm={() => remove.mutate(undefined, { onSuccess: closeDrawer })}
      >
        {awaiting.data?.total !== 0 && (
          <>
            <Awaiting positionId={position.id} />
            <LinkButton href={awaitingHref(position.id)} variant="secondary" size="sm" className="mt-3">
              {answerFirst}
            </LinkButton>
          </>
        )}
      </ConfirmDialog>
    </div>
  );
}
