import type { CvText } from '@shared/schema';
import { docText } from './doc';
import { docxText } from './docx';
import { pdfText } from './pdf';
import { rtfText } from './rtf';

/** About forty pages. */
const MAX_LENGTH = 100_000;
/** A scanner stamps a page number or its own name on the picture, which doesn't make it a text. */
const STAMPS = /(scanned (with|by)|scansionato con|digitalizzato con) .*|\bcamscanner\b|\bpag(e|ina)\b/gi;

function readerOf(content: Buffer): (content: Buffer) => Promise<string | null> | string {
  const start = content.toString('latin1', 0, 5);
  if (start.startsWith('PK')) return docxText;
  if (start.startsWith('\xd0\xcf')) return docText;
  return start === '{\\rtf' ? rtfText : pdfText;
}

/** Without ligatures, invisible marks, the private characters of icon fonts, or what PostgreSQL can't store. */
function tidy(raw: string): string {
  return raw
    .slice(0, 2 * MAX_LENGTH)
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/\u00ad\n/g, '-\n')
    .replace(/[‐‑]/g, '-')
    .replace(/\p{Cf}/gu, '')
    .replace(/(?![\t\n])[\p{Cc}\p{Co}\p{Z}\ufffd]/gu, ' ')
    .replace(/[ \t]+/g, (gap) => (gap.includes('\t') ? '\t' : ' '))
    .replace(/[ \t]?\n[ \t]?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .normalize('NFC')
    .trim()
    .slice(0, MAX_LENGTH)
    .replace(/\p{Cs}/gu, '');
}

/** It may be slow or never end, so call it on a worker thread. */
export async function extractText(content: Buffer): Promise<CvText> {
  try {
    const raw = await readerOf(content)(content);
    if (raw === null) return { state: 'protected', text: '' };
    const text = tidy(raw);
    return /\p{L}{2}/u.test(text.replace(STAMPS, '')) ? { state: 'ready', text } : { state: 'empty', text: '' };
  } catch {
    return { state: 'unreadable', text: '' };
  }
}
