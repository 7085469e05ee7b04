import { useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { isRefusal, rowQuery } from '@/lib/admin/query';
import { useListParams } from '@/lib/admin/use-list-params';
import type { RowsPath } from '@/lib/contract';
import { Dialog } from '../dialog';
import { EmptyState, ErrorState, LoadingState } from '../states';
import { type Reading, ReadingDrawer } from './reading-drawer';

type Props<Row> = {
  /** The list's path. The row is read from below it. */
  path: RowsPath<Row>;
  title(row: Row): string;
  description?(row: Row): ReactNode;
  /** Stays in view, within a thumb's reach. */
  footer?(row: Row): ReactNode;
  /** Widens the drawer for a document, and lets it step through the list. */
  reading?: Reading<Row>;
  children(row: Row): ReactNode;
};

function OpenDrawer<Row extends { id: string }>(props: Props<Row> & { id: string }): ReactNode {
  const { path, id, title, description, footer, reading, children } = props;
  const t = useAdminMessages().drawer;
  const { closeDrawer } = useListParams();
  const { data, error, isPending, refetch } = useQuery(rowQuery<Row>(path, id));
  const isGone = isRefusal(error) && error.status === 404;
  const row = isGone ? undefined : data;
  // The list's copy names the row and starts on its document at once. Whatever can be changed waits for a fresh one.
  const listed = reading?.list.rows.find((each) => each.id === id);
  const named = row ? { ...listed, ...row } : isPending ? listed : undefined;
  const frame = {
    onOpenChange: closeDrawer,
    title: named ? title(named) : t.title,
    description: named && description?.(named),
    footer: row && footer?.(row),
    children: (
      <div className="grid grid-cols-1 gap-6 text-base">
        {isPending && <LoadingState />}
        {isGone && <EmptyState title={t.gone} description={t.goneText} />}
        {error && !isGone && !row && <ErrorState error={error} onRetry={refetch} />}
        <Suspense fallback={<LoadingState />}>{row && children(row)}</Suspense>
      </div>
    ),
  };
  if (!reading) return <Dialog open variant="drawer" isInAddress {...frame} />;
  return <ReadingDrawer {...frame} {...reading} id={id} row={named} />;
}

/** The details of the row that `?id=` names, whether or not the list has it on screen. */
export function Drawer<Row extends { id: string }>(props: Props<Row>): ReactNode {
  const { id } = useListParams();
  return id && <OpenDrawer key={props.reading ? '' : id} {...props} id={id} />;
}
