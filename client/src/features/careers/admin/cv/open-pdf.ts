import { getDocument, type PDFPageProxy, PDFWorker, VerbosityLevel } from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import dingbatsUrl from 'pdfjs-dist/standard_fonts/FoxitDingbats.pfb?url';
import symbolUrl from 'pdfjs-dist/standard_fonts/FoxitSymbol.pfb?url';
import jpeg2000Url from 'pdfjs-dist/wasm/openjpeg_nowasm_fallback.js?url';
import { flowText } from './flow-text';

const MAX_PAGES = 30;
const MAX_SECONDS = 30;
/** An A4 scan at 600 dpi has 35 million. */
const MAX_IMAGE_PIXELS = 50_000_000;

export type PdfPage = { page: PDFPageProxy; content: Awaited<ReturnType<PDFPageProxy['getTextContent']>> };
export type Pdf = { pages: PdfPage[]; pageCount: number; text: string };

/** Bullets and ticks come from two fonts that a PDF need not embed. The device's own fonts stand in for the others. */
const FONTS: Record<string, string> = { 'FoxitDingbats.pfb': dingbatsUrl, 'FoxitSymbol.pfb': symbolUrl };

class BundledFonts {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const url = FONTS[filename];
    if (!url) throw new Error(`${filename} is not bundled`);
    return new Uint8Array(await (await fetch(url)).arrayBuffer());
  }
}

async function readPages(data: ArrayBuffer, port: Worker, signal: AbortSignal): Promise<Pdf> {
  const task = getDocument({
    data,
    worker: PDFWorker.create({ port, verbosity: VerbosityLevel.ERRORS }),
    verbosity: VerbosityLevel.ERRORS,
    isEvalSupported: false,
    enableXfa: false,
    maxImageSize: MAX_IMAGE_PIXELS,
    BinaryDataFactory: BundledFonts,
    // Our CSP allows no WebAssembly. PDF.js adds the plain decoder's name to this address, where it ends up as a query.
    useWasm: false,
    wasmUrl: `${jpeg2000Url}?/`,
  });
  signal.addEventListener('abort', () => {
    // A worker that a file keeps busy never answers, and is ended all the same.
    const patience = new Promise((resolve) => setTimeout(resolve, 1000));
    void Promise.race([task.destroy(), patience]).finally(() => port.terminate());
  });
  const pdf = await task.promise;
  const pages = await Promise.all(
    Array.from({ length: Math.min(pdf.numPages, MAX_PAGES) }, async (_, index) => {
      const page = await pdf.getPage(index + 1);
      return { page, content: await page.getTextContent() };
    }),
  );
  const texts = pages.map(({ content }) => flowText(content.items.filter((item) => 'str' in item)));
  return { pages, pageCount: pdf.numPages, text: texts.join('\n\n').trim() };
}

/**
 * Reads a PDF on a worker of its own, which lives until `signal` aborts. Only its drawing and its text are ever used:
 * PDF.js's layers for scripts, forms and links are not loaded.
 */
export function openPdf(data: ArrayBuffer, signal: AbortSignal): Promise<Pdf | 'protected' | 'unreadable'> {
  signal.throwIfAborted();
  const port = new Worker(workerUrl, { type: 'module' });
  return new Promise((resolve, reject) => {
    // The worker's script did not arrive, which is no fault of the file.
    port.addEventListener('error', reject);
    const timer = setTimeout(() => {
      // Left alone, it would go on unpacking the file for as long as the drawer stays open.
      port.terminate();
      resolve('unreadable');
    }, MAX_SECONDS * 1000);
    readPages(data, port, signal)
      .then(resolve, (error: Error) => resolve(error.name === 'PasswordException' ? 'protected' : 'unreadable'))
      .finally(() => clearTimeout(timer));
  });
}
