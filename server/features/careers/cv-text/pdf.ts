import { getDocumentProxy } from 'unpdf';

const MAX_PAGES = 50;

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

async function pageText(pdf: Pdf, number: number): Promise<string> {
  const page = await pdf.getPage(number);
  let text = '';
  let baseline: number | undefined;
  for (const item of (await page.getTextContent()).items) {
    if (!('str' in item)) continue;
    // A column or a text box may start without the last one's line having ended, which would glue two words together.
    const hasJumped = item.str && baseline !== undefined && Math.abs(item.transform[5] - baseline) > item.height;
    if (hasJumped && !text.endsWith('\n')) text += '\n';
    text += item.hasEOL ? `${item.str}\n` : item.str;
    if (item.str) baseline = item.transform[5];
  }
  // What was typed into a form's fields is not part of the page.
  const typed = (await page.getAnnotations()).filter(({ fieldType }) => fieldType === 'Tx');
  return [text, ...typed.map(({ fieldValue }) => fieldValue ?? '')].join('\n');
}

/** Null when it takes a password to open. */
export async function pdfText(content: Buffer): Promise<string | null> {
  try {
    // PDF.js prints its warnings, which may quote the file.
    const pdf = await getDocumentProxy(new Uint8Array(content), { verbosity: 0 });
    try {
      const pages: string[] = [];
      for (let number = 1; number <= Math.min(pdf.numPages, MAX_PAGES); number++) {
        pages.push(await pageText(pdf, number));
      }
      return pages.join('\n\n');
    } finally {
      await pdf.loadingTask.destroy();
    }
  } catch (error) {
    if ((error as Error).name === 'PasswordException') return null;
    throw error;
  }
}
