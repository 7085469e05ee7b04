import { MAX_PROOF_ITEMS } from '@shared/rules/proof';
import { type UseQueryResult, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { forgetProof } from '@/lib/admin/proof';
import { isRefusal } from '@/lib/admin/query';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Button, IconButton } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { EmptyState, ErrorState, LoadingState } from '@/ui/states';
import type { Editing, Item } from './editing';
import { ItemDialog } from './item-dialog';
import { useProofMessages } from './messages';

type Props<Row> = Editing & { read: UseQueryResult<Row[]>; summary(row: Row): ReactNode };

/** One of the site's lists, to add to, edit, reorder and delete from. */
export function ItemList<Row extends Item>({ read, summary, ...editing }: Props<Row>): ReactNode {
  const { list, words } = editing;
  const t = useProofMessages().list;
  const client = useQueryClient();
  const [edited, setEdited] = useState<Row | 'new'>();
  const [removing, setRemoving] = useState<Row>();
  const move = useChange({
    send: ({ id, position }: { id: string; position: number }) =>
      api(`/api/admin/${list}/${id}/position`, { method: 'PUT', body: { position } }),
    updates: `/api/admin/${list}`,
    failure: t.moveFailure,
    onSuccess: () => forgetProof(client),
  });
  const remove = useChange({
    send: (id: string) =>
      api(`/api/admin/${list}/${id}`, { method: 'DELETE' }).catch((error: unknown) => {
        // If a colleague got there first, it is deleted all the same.
        if (!isRefusal(error) || error.status !== 404) throw error;
      }),
    success: () => t.removed,
    failure: t.removeFailure,
    onSuccess: () => forgetProof(client),
  });

  const rows = read.data;
  if (!rows) return read.error ? <ErrorState error={read.error} onRetry={read.refetch} /> : <LoadingState />;

  // At either end the button stays focusable, so that the keyboard keeps its place.
  function moveButton({ id, name }: Row, position: number, label: string, className: string): ReactNode {
    const isOutside = !rows?.[position];
    return (
      <IconButton
        icon="arrow-down"
        label={`${label}: ${name}`}
        aria-disabled={isOutside}
        onClick={() => isOutside || move.mutate({ id, position })}
        className={`aria-disabled:cursor-not-allowed aria-disabled:opacity-30 ${className}`}
      />
    );
  }

  return (
    <>
      <p className="mb-6 max-w-prose text-base text-muted">{words.description}</p>
      {rows.length === 0 ? (
        <EmptyState title={words.empty} />
      ) : (
        <ol className="border-b">
          {rows.map((row, index) => (
            <li key={row.id} className="flex flex-wrap items-center justify-end gap-x-6 gap-y-2 border-t py-3">
              <div className="flex min-w-0 grow basis-72 items-center gap-4 text-base wrap-anywhere">
                {summary(row)}
              </div>
              <div className="flex items-center gap-1">
                {moveButton(row, index - 1, t.up, 'rotate-180')}
                {moveButton(row, index + 1, t.down, '')}
                <Button
                  variant="secondary"
                  size="sm"
                  aria-label={`${t.edit}: ${row.name}`}
                  onClick={() => setEdited(row)}
                >
                  {t.edit}
                </Button>
                <Button
                  variant="ghost"
                  size="sm"
                  aria-label={`${t.remove}: ${row.name}`}
                  onClick={() => setRemoving(row)}
                >
                  {t.remove}
                </Button>
              </div>
            </li>
          ))}
        </ol>
      )}
      {rows.length < MAX_PROOF_ITEMS ? (
        <Button className="mt-6" onClick={() => setEdited('new')}>
          <Icon name="plus" />
          {words.add}
        </Button>
      ) : (
        <p className="mt-6 text-sm text-muted">{t.full(MAX_PROOF_ITEMS)}</p>
      )}
      {edited && (
        <ItemDialog
          editing={editing}
          item={edited === 'new' ? undefined : (rows.find(({ id }) => id === edited.id) ?? edited)}
          isGone={edited !== 'new' && !rows.some(({ id }) => id === edited.id)}
          onClose={() => setEdited(undefined)}
        />
      )}
      {removing && (
        <ConfirmDialog
          open
          onOpenChange={() => setRemoving(undefined)}
          title={t.removeTitle(removing.name)}
          description={words.removal}
          confirmLabel={t.remove}
          busy={remove.isPending}
          onConfirm={() => remove.mutate(removing.id, { onSettled: () => setRemoving(undefined) })}
        />
      )}
    </>
  );
}
