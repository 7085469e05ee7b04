import { SaxesParser } from 'saxes';
import { readZipFiles } from '../../../platform/zip';

/** In the order in which they are read. */
const PARTS = ['header', 'document', 'footnotes', 'endnotes', 'footer'];
const PART = new RegExp(`^word/(${PARTS.join('|')})\\d*\\.xml$`, 'i');

/** A second copy of a text box for old versions of Word, text moved away under tracked changes, and tab stops. */
const SKIPPED = new Set(['Fallback', 'moveFrom', 'tabs']);
const AT_START: Record<string, string> = { tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-', txbxContent: '\n' };

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

function partText(xml: string): string {
  const pieces: string[] = [];
  const open: string[] = [];
  let skipped = 0;
  const parser = new SaxesParser();
  parser.on('opentag', (tag) => {
    const name = localName(tag.name);
    open.push(name);
    if (SKIPPED.has(name)) skipped++;
    if (!skipped && Object.hasOwn(AT_START, name)) pieces.push(AT_START[name] ?? '');
  });
  parser.on('text', (text) => {
    if (!skipped && open.at(-1) === 't') pieces.push(text);
  });
  parser.on('closetag', () => {
    const name = open.pop() ?? '';
    if (SKIPPED.has(name)) skipped--;
    if (skipped) return;
    // A table's row is one line, with a tab between its cells.
    if (name === 'tc' && pieces.at(-1) === '\n') pieces.splice(-1, 1, '\t');
    if (name === 'p' || name === 'tr') pieces.push('\n');
  });
  parser.write(xml).close();
  return pieces.join('');
}

/** Not with word-extractor, which breaks an accented letter at every 4 KiB and drops the newer kind of text box. */
export async function docxText(content: Buffer): Promise<string> {
  const files = await readZipFiles(content, (name) => PART.test(name));
  if (!files) throw new Error('Not a whole ZIP file');
  const texts = PARTS.flatMap((part) =>
    [...files]
      .filter(([name]) => name.toLowerCase().startsWith(`word/${part}`))
      .map(([, xml]) => partText(new TextDecoder().decode(xml))),
  );
  // The first, odd and even pages each have a header, often the same one.
  return [...new Set(texts)].join('\n');
}
