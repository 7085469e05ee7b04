import { useEffect, useState } from 'react';
import { type RequestOf, requestPath } from '@/lib/admin/requests';
import { api, apiResponse } from '@/lib/api';
import type { Pdf } from './open-pdf';
import type { PdfPages } from './pdf-pages';

/** With the component that draws it, which is fetched with PDF.js. */
export type OpenedPdf = Pdf & { Pages: typeof PdfPages };

type Cv = { text: string; pdf?: OpenedPdf } | { problem: 'protected' | 'empty' | 'unreadable' };

async function readCv(id: string, fileName: string, signal: AbortSignal): Promise<Cv> {
  const path = requestPath('application', id);
  // The first condition keeps PDF.js, and its changes to built-in objects, out of the prerenderer.
  if (import.meta.env.SSR || !/\.pdf$/i.test(fileName)) {
    const { state, text } = await api(`${path}/cv/text`, { signal });
    return state === 'ready' ? { text } : { problem: state };
  }
  const [{ openPdf }, { PdfPages: Pages }, data] = await Promise.all([
    import('./open-pdf'),
    import('./pdf-pages'),
    apiResponse(`${path}/cv/view`, { signal }).then((response) => response.arrayBuffer()),
  ]);
  const pdf = await openPdf(data, signal);
  return typeof pdf === 'string' ? { problem: pdf } : { text: pdf.text, pdf: { ...pdf, Pages } };
}

type Outcome = { cv?: Cv; error?: unknown };

/** Each read is an entry in the audit log, so this is no query: nothing keeps the CV or reads it again unasked. */
export function useCv({ id, cvFileName }: RequestOf<'application'>): Outcome & { retry(): void } {
  const [outcome, setOutcome] = useState<Outcome>({});
  const hasFailed = 'error' in outcome;
  useEffect(() => {
    if (hasFailed) return;
    const controller = new AbortController();
    const settle = (next: Outcome): void => void (controller.signal.aborted || setOutcome(next));
    readCv(id, cvFileName, controller.signal).then(
      (cv) => settle({ cv }),
      (error) => settle({ error }),
    );
    return () => controller.abort();
  }, [id, cvFileName, hasFailed]);
  return { ...outcome, retry: () => setOutcome({}) };
}
