import type { Language } from './language';

/** The document that the text editor frames. */
export const PREVIEW_PATH = '/admin/preview';

/** One editable text: the page that owns it, and its key there. */
export type TextRef = { page: string; key: string };

/** What the editor tells its frame to show. */
export type PreviewState = {
  path: string;
  language: Language;
  /** Answers that stand in for the API's, by path. Their texts carry marks. */
  data: Record<string, unknown>;
  /** What each mark's number stands for. */
  refs: TextRef[];
  selected: TextRef | null;
};

/** What the frame tells the editor. `fixed` is a click on words that can't be edited. */
export type PreviewEvent = { type: 'ready' } | { type: 'fixed' } | { type: 'pick'; ref: TextRef };

/**
 * In the preview alone, each text ends with its number, written in characters that take no room and allow no line
 * break. So the frame finds a text wherever a page puts it, and the pages need know nothing of the editor.
 */
const ZERO = 0x2061;
const BASE = 4;
const MARK = /\u2060([\u2061-\u2064]+)\u2060/g;

/** Each line is marked, since each becomes an element of its own. */
export function withMark(text: string, number: number): string {
  const digits = [...number.toString(BASE)].map((digit) => String.fromCharCode(ZERO + Number(digit)));
  const mark = `\u2060${digits.join('')}\u2060`;
  return text
    .split('\n')
    .map((line) => (line.trim() ? line.replace(MARK, '').trimEnd() + mark : line))
    .join('\n');
}

/** The marked texts in a string, each from the end of the one before it. */
export function marksIn(text: string): { number: number; start: number; end: number }[] {
  let end = 0;
  return [...text.matchAll(MARK)].map(({ 0: whole, 1: digits = '', index }) => {
    const start = end;
    end = index + whole.length;
    return { number: [...digits].reduce((sum, digit) => sum * BASE + digit.charCodeAt(0) - ZERO, 0), start, end };
  });
}
