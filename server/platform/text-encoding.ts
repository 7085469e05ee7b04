import { TEXT_ENCODINGS, type TextEncoding } from '@shared/rules/imports';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

// Given every encoding that it knows, the detector misreads short Italian texts.
const CANDIDATES = [...TEXT_ENCODINGS, 'utf-8-sig', 'utf-16le', 'utf-16be'];

export function detectEncoding(content: Buffer): TextEncoding {
  // The whole file, since its first accented letter may come late.
  const { encoding } = chardet.detect(content, { includeEncodings: CANDIDATES, maxBytes: content.length + 1 });
  return TEXT_ENCODINGS.find((name) => encoding?.toLowerCase().startsWith(name)) ?? 'utf-8';
}

/** A text file's content, without its byte order mark. */
export function decodeText(content: Buffer, encoding: TextEncoding = detectEncoding(content)): string {
  const text = iconv.decode(content, encoding);
  // The library's Mac table is from before the euro took the currency sign's place.
  return encoding === 'macroman' ? text.replaceAll('¤', '€') : text;
}
