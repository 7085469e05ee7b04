import type { ReactNode } from 'react';
import { useIsWide } from '@/lib/admin/use-is-wide';
import { cx } from '@/lib/class-names';
import { createStore, useStore } from '@/lib/store';
import { Button, IconButton } from '@/ui/button';
import { useCvMessages } from './messages';

const ZOOMS = { pages: [0.5, 0.75, 1, 1.5, 2, 3], text: [0.9, 1, 1.25, 1.5] };

type Form = keyof typeof ZOOMS;

/** How the member likes to read, kept from one CV to the next. */
const preference = createStore<{ form?: Form } & Record<Form, number>>({ pages: 1, text: 1 });

type Holds = { hasPages: boolean; hasText: boolean };
type CvView = Holds & { showsPages: boolean; zoom: number };

/** A whole page is too small to read on a phone, so there a PDF starts as its text. */
export function useCvView({ hasPages, hasText }: Holds): CvView {
  const fitsPage = useIsWide('sm');
  const { form = fitsPage ? 'pages' : 'text', ...zooms } = useStore(preference);
  const showsPages = hasPages && (form === 'pages' || !hasText);
  return { hasPages, hasText, showsPages, zoom: zooms[showsPages ? 'pages' : 'text'] };
}

export function CvToolbar({ view, children }: { view: CvView; children: ReactNode }): ReactNode {
  const t = useCvMessages();
  const isRoomy = useIsWide('sm');
  const shown: Form = view.showsPages ? 'pages' : 'text';

  const formButton = (form: Form, label: string): ReactNode => (
    <Button
      variant="ghost"
      size="sm"
      aria-pressed={form === shown}
      className="aria-pressed:border-accent-ink! aria-pressed:bg-accent-tint!"
      onClick={() => preference.set({ ...preference.get(), form })}
    >
      {label}
    </Button>
  );

  function zoomButton(by: 1 | -1): ReactNode {
    const zoom = ZOOMS[shown][ZOOMS[shown].indexOf(view.zoom) + by];
    return (
      <IconButton
        icon={by === 1 ? 'plus' : 'minus'}
        label={by === 1 ? t.zoomIn : t.zoomOut}
        aria-disabled={!zoom}
        className={cx(!zoom && 'opacity-50')}
        onClick={() => zoom && preference.set({ ...preference.get(), [shown]: zoom })}
      />
    );
  }

  return (
    <div className="border-b bg-surface pr-3 pl-5 sm:pl-8">
      <div className="flex items-center gap-1">
        {!view.hasPages && <p className="text-sm text-muted">{t.wordText}</p>}
        {view.hasPages && view.hasText && formButton('pages', t.asPages)}
        {view.hasPages && view.hasText && formButton('text', t.asText)}
        <div className="flex min-w-0 flex-1 justify-center">{isRoomy && children}</div>
        {zoomButton(-1)}
        <span className="text-sm text-muted tabular-nums">{view.zoom * 100}%</span>
        {zoomButton(1)}
      </div>
      {!isRoomy && <div className="-ml-3 flex">{children}</div>}
    </div>
  );
}
