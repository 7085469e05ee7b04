import { type ReactNode, Suspense, useState } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { useIsWide } from '@/lib/admin/use-is-wide';
import { type ListedRows, useSteps } from '@/lib/admin/use-steps';
import { cx } from '@/lib/class-names';
import { Dialog } from '../dialog';
import { LoadingState } from '../states';
import { StepButtons } from './step-buttons';

/** A document that is read beside each row. */
export type RowDocument<Row> = { name: string; render(row: Row): ReactNode };

export type Reading<Row> = { document: RowDocument<Row>; list: ListedRows<Row> };

type Props<Row> = Reading<Row> & {
  id: string;
  row?: Row;
  onOpenChange(): void;
  title: string;
  description: ReactNode;
  footer: ReactNode;
  children: ReactNode;
};

/** A document beside a row's details, or one at a time on a narrow screen. It stays open from one row to the next. */
export function ReadingDrawer<Row extends { id: string }>(props: Props<Row>): ReactNode {
  const { id, row, document, list, footer, children, ...dialog } = props;
  const t = useAdminMessages().drawer;
  const steps = useSteps(list);
  const isWide = useIsWide('lg');
  const [prefersDocument, setPrefersDocument] = useState(false);
  const showsDocument = isWide || (prefersDocument && Boolean(row));
  const showsDetails = isWide || !showsDocument;

  // Opening a document is recorded, so it is opened only when it is shown, and then kept.
  const [openedId, setOpenedId] = useState('');
  if (showsDocument && openedId !== id) setOpenedId(id);

  const stepButtons = steps && <StepButtons steps={steps} name={row && dialog.title} />;
  const switchTo = (isDocument: boolean): ReactNode => (
    <button
      type="button"
      aria-pressed={isDocument === showsDocument}
      className={cx(
        'min-h-12 border-b-2 px-3 text-base font-medium -outline-offset-2',
        isDocument === showsDocument ? 'border-accent-ink' : 'border-transparent text-muted',
      )}
      onClick={() => setPrefersDocument(isDocument)}
    >
      {isDocument ? document.name : t.title}
    </button>
  );

  return (
    <Dialog open variant="reading" isInAddress {...dialog} actions={isWide && stepButtons}>
      {!isWide && (
        <div className="flex border-b pr-3 pl-2">
          {switchTo(false)}
          {switchTo(true)}
          {stepButtons}
        </div>
      )}
      <div key={id} className="flex min-h-0 grow">
        <div hidden={!showsDocument} className="flex min-w-0 flex-1 flex-col bg-bg">
          <Suspense fallback={<LoadingState />}>{row && openedId === id && document.render(row)}</Suspense>
        </div>
        <div hidden={!showsDetails} className={cx('flex w-full min-w-0 flex-col', isWide && 'max-w-lg border-l')}>
          <div className="relative grow overflow-y-auto overscroll-contain px-5 py-6 sm:px-8">{children}</div>
          {footer && <div className="flex flex-wrap justify-end gap-3 border-t px-5 py-4 sm:px-8">{footer}</div>}
        </div>
      </div>
    </Dialog>
  );
}
