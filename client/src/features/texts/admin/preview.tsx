import type { Language } from '@shared/rules/language';
import { PREVIEW_PATH, type PreviewEvent, type PreviewState, type TextRef, withMark } from '@shared/rules/preview';
import { type Changes, isOptional, shownTexts } from '@shared/rules/texts';
import { fillPlaceholders } from '@shared/rules/texts-placeholders';
import type { Site } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { useSite } from '@/lib/site';
import { toast } from '@/lib/toast';
import { ErrorState, LoadingState } from '@/ui/states';
import { useEditing } from './editing';
import { useTextsMessages } from './messages';
import { type PageView, textPageQuery } from './saving';

const WIDTHS = { desktop: 1280, phone: 390 };
export type Device = keyof typeof WIDTHS;

const PATIENCE_MS = 20_000;

/** The answers that the page would get if these changes were published, with every text marked. */
function markedData(pages: [PageView, Changes][], site: Site, language: Language): Pick<PreviewState, 'data' | 'refs'> {
  const refs: TextRef[] = [];
  const data: PreviewState['data'] = { '/api/site': site };
  for (const [{ page, definition, edition }, changes] of pages) {
    const words = shownTexts(definition, changes, language, (text, key) => {
      // A text that is still to be written needs something to click on.
      const shown = fillPlaceholders(text, site, language).trim() || (isOptional(key) ? '' : '…');
      return withMark(shown, refs.push({ page, key }) - 1);
    });
    data[`/api/texts/${language}/${page}`] = { ...words, ...(edition && { edition }) };
  }
  return { data, refs };
}

type Props = { path: string; device: Device; onPick(ref: TextRef): void };

/** The real page, with the draft's words, scaled down to fit. */
export function Preview({ path, device, onPick }: Props): ReactNode {
  const t = useTextsMessages().preview;
  const site = useSite();
  const { view, changes, language, selection } = useEditing();
  const common = useQuery(textPageQuery('common')).data;
  const frame = useRef<HTMLIFrameElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(0);
  const [attempt, setAttempt] = useState(0);
  const [loads, setLoads] = useState(0);
  const [isLate, setLate] = useState(false);

  const marked = useMemo(() => {
    const pages: [PageView, Changes][] = [[view, changes]];
    if (common && common.page !== view.page) pages.push([common, common.published]);
    return markedData(pages, site, language);
  }, [view, changes, common, site, language]);

  const key = selection?.key;
  useEffect(() => {
    const state: PreviewState = { ...marked, path, language, selected: key ? { page: view.page, key } : null };
    if (loads > 0) frame.current?.contentWindow?.postMessage(state, location.origin);
  }, [loads, marked, path, language, key, view.page]);

  const hear = useEffectEvent(({ source, origin, data }: MessageEvent<PreviewEvent>): void => {
    if (source !== frame.current?.contentWindow || origin !== location.origin) return;
    if (data.type === 'ready') setLoads((count) => count + 1);
    if (data.type === 'pick') onPick(data.ref);
    if (data.type === 'fixed') toast(t.fixed);
  });
  useEffect(() => {
    const listener = (event: MessageEvent): void => hear(event);
    // A hidden preview keeps its width, and with it its place on the page.
    const observer = new ResizeObserver(([entry]) => setRoom((before) => entry?.contentRect.width || before));
    addEventListener('message', listener);
    if (stage.current) observer.observe(stage.current);
    return () => {
      removeEventListener('message', listener);
      observer.disconnect();
    };
  }, []);

  useEffect(() => {
    if (isLate) return;
    const timer = setTimeout(() => setLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isLate]);

  const width = device === 'phone' ? Math.min(WIDTHS.phone, room) : Math.max(WIDTHS.desktop, room);
  const scale = room > 0 ? Math.min(1, room / width) : 1;
  return (
    <div ref={stage} className="relative size-full overflow-hidden">
      <iframe
        key={attempt}
        ref={frame}
        src={PREVIEW_PATH}
        title={t.title}
        className="absolute top-0 origin-top-left bg-bg outline outline-line"
        style={{ width, height: `${100 / scale}%`, left: (room - width * scale) / 2, transform: `scale(${scale})` }}
      />
      {loads === 0 && (
        <div className="absolute inset-0 bg-bg p-4">
          {isLate ? (
            <ErrorState
              error={null}
              onRetry={() => {
                setLate(false);
                setAttempt(attempt + 1);
              }}
            />
          ) : (
            <LoadingState />
          )}
        </div>
      )}
    </div>
  );
}
