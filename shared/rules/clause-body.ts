/**
 * A legal clause is plain text, a paragraph to a line, with three marks: `- ` starts a point, `**Term** ` starts an
 * entry of a register, and `[words](address)` is a link.
 */
export type Block = { paragraph: string } | { points: string[] } | { entries: { term: string; text: string }[] };

export type Run = { text: string; href?: string };

const POINT = /^[-•]\s+(.*)/;
const ENTRY = /^\*\*([^*]+)\*\*\s*(.*)/;
const LINK = /\[([^[\]\n]+)\]\(((?:[^\s()]|\([^\s()]*\))+)\)/g;

/** A page of this site, a website, an email address or a phone number. */
const isAllowed = (href: string): boolean => /^(\/(?![/\\])|#|https?:\/\/[^/]|mailto:.|tel:.)/i.test(href);

export function blocksOf(body: string): Block[] {
  const blocks: Block[] = [];
  for (const line of body.split('\n').map((each) => each.trim())) {
    const last = blocks.at(-1);
    const [, point] = POINT.exec(line) ?? [];
    const [, term, text = ''] = ENTRY.exec(line) ?? [];
    if (point) {
      if (last && 'points' in last) last.points.push(point);
      else blocks.push({ points: [point] });
    } else if (term) {
      if (last && 'entries' in last) last.entries.push({ term, text });
      else blocks.push({ entries: [{ term, text }] });
    } else if (line) blocks.push({ paragraph: line });
  }
  return blocks;
}

/** A line's words and links. A link to an address that isn't allowed stays as it was typed. */
export function runsOf(line: string): Run[] {
  const runs: Run[] = [];
  let from = 0;
  for (const { 0: whole, 1: text = '', 2: href = '', index } of line.matchAll(LINK)) {
    if (!isAllowed(href)) continue;
    runs.push({ text: line.slice(from, index) }, { text, href });
    from = index + whole.length;
  }
  return [...runs, { text: line.slice(from) }].filter(({ text }) => text);
}

export function refusedLinks(body: string): string[] {
  return [...body.matchAll(LINK)].map(([, , href = '']) => href).filter((href) => !isAllowed(href));
}
