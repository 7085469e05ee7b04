/** A run of a PDF's text. The last number of `transform` is how far up the page it is. */
type Run = { str: string; height: number; transform: number[] };
type Line = { text: string; y: number; height: number };

/** A line of fewer characters was ended by its writer, not by the margin. */
const FULL_LINE = 45;
/** In heights of the text. */
const PARAGRAPH_GAP = 1.7;

function linesOf(runs: Run[]): Line[] {
  const lines: Line[] = [];
  for (const { str, height, transform } of runs) {
    const [y = 0, last] = [transform[5], lines.at(-1)];
    if (last && (!str.trim() || Math.abs(last.y - y) < Math.max(last.height, height) / 2)) last.text += str;
    else if (str.trim()) lines.push({ text: str, y, height });
  }
  return lines.map((line) => ({ ...line, text: line.text.trim() }));
}

function separator(above: Line, line: Line): string {
  if (Math.abs(above.y - line.y) > PARAGRAPH_GAP * Math.min(above.height, line.height)) return '\n\n';
  const runsOn = above.text.length >= FULL_LINE && (/^\p{Ll}/u.test(line.text) || /[,’']$/.test(above.text));
  if (!runsOn) return '\n';
  return /\p{L}-$/u.test(above.text) ? '' : ' ';
}

/** A page as text that can wrap at any width: lines that only the margin broke are joined, and gaps are kept. */
export function flowText(runs: Run[]): string {
  return linesOf(runs)
    .map((line, index, lines) => {
      const above = lines[index - 1];
      return (above ? separator(above, line) : '') + line.text;
    })
    .join('');
}
