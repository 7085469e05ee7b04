import { TextLayer } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from 'react';
import { useCvMessages } from './messages';
import type { Pdf, PdfPage } from './open-pdf';

/** Safari on an iPhone draws nothing on a canvas of more than 16.7 million. */
const MAX_CANVAS_PIXELS = 12_000_000;

/** Places the invisible text that PDF.js lays over a page. It is here since public pages carry the whole stylesheet. */
const TEXT_STYLES = `
.hiddenCanvasElement { display: none; }
.cv-page { position: relative; background: white; overflow: clip; }
.cv-words { position: absolute; top: 0; left: 0; line-height: 1; transform-origin: 0 0; text-size-adjust: none; forced-color-adjust: none; mix-blend-mode: multiply; --scale-round-x: 1px; --scale-round-y: 1px; }
.cv-words[data-main-rotation="90"] { transform: rotate(90deg) translateY(-100%); }
.cv-words[data-main-rotation="180"] { transform: rotate(180deg) translate(-100%, -100%); }
.cv-words[data-main-rotation="270"] { transform: rotate(270deg) translateX(-100%); }
.cv-words > * { position: absolute; color: transparent; white-space: pre; cursor: text; transform-origin: 0 0;
  font-size: calc(var(--total-scale-factor) * var(--min-font-size, 1) * var(--font-height, 0px));
  transform: rotate(var(--rotate, 0deg)) scaleX(var(--scale-x, 1)) scale(calc(1 / var(--min-font-size, 1))); }
.cv-words ::selection { color: transparent; background: rgb(24 92 148 / 0.3); }
.cv-words ::highlight(cv-match) { color: transparent; background: #ffd75e; }`;

function Page({ page, content, label }: PdfPage & { label: string }): ReactNode {
  const t = useCvMessages();
  const sheet = useRef<HTMLDivElement>(null);
  const picture = useRef<HTMLDivElement>(null);
  const words = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [isNear, setNear] = useState(false);
  const [hasFailed, setFailed] = useState(false);
  const size = page.getViewport({ scale: 1 });

  useEffect(() => {
    if (!sheet.current || !words.current) return;
    // A hidden page has no width, and keeps its picture.
    const resizes = new ResizeObserver(([entry]) => setWidth((last) => entry?.contentRect.width || last));
    const root = sheet.current.closest('section');
    const scrolls = new IntersectionObserver((entries) => setNear(Boolean(entries.at(-1)?.isIntersecting)), {
      root,
      rootMargin: '100%',
    });
    for (const observer of [resizes, scrolls]) observer.observe(sheet.current);
    words.current.replaceChildren();
    const viewport = page.getViewport({ scale: 1 });
    const layer = new TextLayer({ textContentSource: content, container: words.current, viewport });
    // It only fails by being cancelled: the text has been read already.
    layer.render().catch(() => undefined);
    return () => {
      for (const observer of [resizes, scrolls]) observer.disconnect();
      layer.cancel();
    };
  }, [page, content]);

  useEffect(() => {
    // Pages far from view give their memory back.
    if (!isNear || !width) return picture.current?.replaceChildren();
    const whole = page.getViewport({ scale: 1 });
    const sharp = (width / whole.width) * Math.max(devicePixelRatio, 2);
    const viewport = page.getViewport({
      scale: Math.min(sharp, Math.sqrt(MAX_CANVAS_PIXELS / (whole.width * whole.height))),
    });
    // The old picture stays, stretched, until this one is whole.
    const canvas = Object.assign(document.createElement('canvas'), {
      width: viewport.width,
      height: viewport.height,
      className: 'size-full',
    });
    const task = page.render({ canvas, viewport });
    task.promise.then(
      () => picture.current?.replaceChildren(canvas),
      (error: Error) => setFailed(error.name !== 'RenderingCancelledException'),
    );
    return () => task.cancel();
  }, [page, width, isNear]);

  const style = { aspectRatio: size.width / size.height, '--total-scale-factor': (width / size.width) * page.userUnit };
  return (
    <article ref={sheet} aria-label={label} className="cv-page light border" style={style as CSSProperties}>
      <div ref={picture} aria-hidden className="absolute inset-0" />
      <div ref={words} className="cv-words" />
      {hasFailed && <p className="relative p-5 text-base text-text">{t.pageFailure}</p>}
    </article>
  );
}

/** At a zoom of 1, a page is as wide as there is room for, up to a width that is easy to read. */
export function PdfPages({ pdf, zoom }: { pdf: Pdf; zoom: number }): ReactNode {
  const t = useCvMessages();
  return (
    <div className="mx-auto box-content grid gap-3 p-3" style={{ width: `calc(min(100% - 1.5rem, 56rem) * ${zoom})` }}>
      <style href="cv-pages" precedence="default">
        {TEXT_STYLES}
      </style>
      {pdf.pages.map((each) => (
        <Page key={each.page.pageNumber} {...each} label={t.page(each.page.pageNumber, pdf.pageCount)} />
      ))}
    </div>
  );
}
