import { useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { isRefusal, rowQuery } from '@/lib/admin/query';
import { useListParams } from '@/lib/admin/use-list-params';
import type { RowsPath } from '@/lib/contract';
import { Dialog } from '../dialog';
import { EmptyState, ErrorState, LoadingState } from '../states';

type Props<Row> = {
  /** The list's path. The row is read from below it. */
  path: RowsPath<Row>;
  title(row: Row): string;
  description?(row: Row): ReactNode;
  /** Stays in view, within a thumb's reach. */
  footer?(row: Row): ReactNode;
  children(row: Row): ReactNode;
};

function OpenDrawer<Row>({ path, id, title, description, footer, children }: Props<Row> & { id: string }): ReactNode {
  const t = useAdminMessages().drawer;
  const { closeDrawer } = useListParams();
  const { data, error, isPending, refetch } = useQuery(rowQuery<Row>(path, id));
  const isGone = isRefusal(error) && error.status === 404;
  const row = isGone ? undefined : data;
  return (
    <Dialog
      open
      onOpenChange={closeDrawer}
      variant="drawer"
      isInAddress
      title={row ? title(row) : t.title}
      description={row && description?.(row)}
      footer={row && footer?.(row)}
    >
      <div className="grid grid-cols-1 gap-6 text-base">
        {isPending && <LoadingState />}
        {isGone && <EmptyState title={t.gone} description={t.goneText} />}
        {error && !isGone && !row && <ErrorState error={error} onRetry={refetch} />}
        <Suspense fallback={<LoadingState />}>{row && children(row)}</Suspense>
      </div>
    </Dialog>
  );
}

/** The details of the row that `?id=` names, whether or not the list has it on screen. */
export function Drawer<Row>(props: Props<Row>): ReactNode {
  const { id } = useListParams();
  return id && <OpenDrawer key={id} {...props} id={id} />;
}
