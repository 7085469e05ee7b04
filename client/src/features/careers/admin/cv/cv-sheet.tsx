import { fullName } from '@shared/rules/names';
import type { CvSearch } from '@shared/schema';
import { type ReactNode, useRef } from 'react';
import type { RequestOf } from '@/lib/admin/requests';
import { useDrawerKeys } from '@/lib/admin/use-drawer-keys';
import { useListParams } from '@/lib/admin/use-list-params';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { CvToolbar, useCvView } from './cv-toolbar';
import { useCvMessages } from './messages';
import type { OpenedPdf } from './use-cv';
import { useMarks } from './use-marks';

const SCROLL_KEYS = ['ArrowDown', 'ArrowUp', 'PageDown', 'PageUp', 'Home', 'End', ' '];
const MARK_STYLE = '.cv-text ::highlight(cv-match) { color: #0b1a1c; background: #f2c230; }';

function Notice({ children }: { children: string }): ReactNode {
  return (
    <p className="flex gap-2 border-b bg-surface px-5 py-2 text-sm sm:px-8">
      <Icon name="alert" className="text-warning" />
      {children}
    </p>
  );
}

/** A paragraph for each line, so that on a phone the end of one can be told from a wrap. */
function PlainText({ text, zoom }: { text: string; zoom: number }): ReactNode {
  return (
    <div
      className="cv-text mx-auto whitespace-pre-wrap px-5 py-6 wrap-anywhere sm:px-8"
      style={{ fontSize: `${zoom}rem`, lineHeight: 1.45, maxWidth: '46em', tabSize: 4 }}
    >
      {text.split('\n').map((line, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the lines never move
        <p key={index} className="pb-2">
          {line}
        </p>
      ))}
    </div>
  );
}

type Props = { application: RequestOf<'application'> & Partial<CvSearch>; text: string; pdf?: OpenedPdf };

/** A CV as its pages or as its text, with the searched words marked. */
export function CvSheet({ application, text, pdf }: Props): ReactNode {
  const t = useCvMessages();
  const q = useListParams().q.trim();
  const view = useCvView({ hasPages: Boolean(pdf), hasText: Boolean(text) });
  const scroller = useRef<HTMLElement>(null);
  const marks = useMarks(scroller, q);
  const shownMarks = useRef(0);

  // The drawer itself has the focus after each step, and has nothing to scroll.
  useDrawerKeys(scroller, ({ key, target }) => {
    if (SCROLL_KEYS.includes(key) && (target as Element).matches('[role=dialog]')) scroller.current?.focus();
  });

  function showNextMark(): void {
    const mark = marks[shownMarks.current++ % marks.length]?.getBoundingClientRect();
    const box = scroller.current?.getBoundingClientRect();
    if (!mark || !box) return;
    scroller.current?.scrollBy(mark.left - box.left - box.width / 2, mark.top - box.top - box.height / 3);
  }

  return (
    <>
      <style href="cv-marks" precedence="default">
        {MARK_STYLE}
      </style>
      <CvToolbar view={view}>
        {marks.length > 0 && (
          <Button variant="ghost" size="sm" className="min-w-0 font-normal!" title={t.nextMatch} onClick={showNextMark}>
            <Icon name="search" />
            <span className="truncate">{t.found(q, marks.length)}</span>
            <Icon name="arrow-down" />
          </Button>
        )}
      </CvToolbar>
      {!text && <Notice>{t.scan}</Notice>}
      {text && application.cvState === 'unreadable' && <Notice>{t.notSearchable}</Notice>}
      {pdf && pdf.pageCount > pdf.pages.length && <Notice>{t.cut(pdf.pages.length, pdf.pageCount)}</Notice>}
      <section
        ref={scroller}
        aria-label={t.of(fullName(application))}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
        tabIndex={0}
        className="relative grow overflow-auto overscroll-contain -outline-offset-2"
        style={{ scrollbarGutter: 'stable' }}
      >
        {view.showsPages && pdf && <pdf.Pages pdf={pdf} zoom={view.zoom} />}
        {!view.showsPages && <PlainText text={text} zoom={view.zoom} />}
      </section>
    </>
  );
}
