import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

// Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)", none of which says what it is.
const LEGACY_ENCODINGS = ['windows-1252', 'macintosh', 'cp850'];

// What a wrong guess produces: a capital or an odd sign where a small accented letter belongs.
const IMPLAUSIBLE = /[\ufffd\u0080-\u009f\u2500-\u259f]|\p{Ll}(?![\p{ASCII}])[^\p{Ll}’”»°®™´–—…€\u00a0]|\p{L}[ˆ˜]/gu;

function utf16Order(content: Buffer): 'utf-16le' | 'utf-16be' | null {
  const mark = content.toString('hex', 0, 2);
  if (mark === 'fffe' || /^(?!00)..00$/.test(mark)) return 'utf-16le';
  return mark === 'feff' || /^00(?!00)..$/.test(mark) ? 'utf-16be' : null;
}

/** A text file's content, whichever of the usual encodings it was saved in. */
export function decodeText(content: Buffer): string {
  const unicode = utf16Order(content) ?? (isUtf8(content) ? 'utf8' : null);
  if (unicode) return iconv.decode(content, unicode).replace(/^\ufeff+/, '');
  const readings = LEGACY_ENCODINGS.map((encoding) => {
    // The library's Mac table is from before the euro took the currency sign's place.
    const text = iconv.decode(content, encoding).replaceAll('¤', '€');
    return { text, oddities: text.match(IMPLAUSIBLE)?.length ?? 0 };
  });
  return readings.reduce((best, reading) => (reading.oddities < best.oddities ? reading : best)).text;
}
