const MAX_COLUMNS = 50;
const BLOCKS = 'p, div, li, tr, td, th, h1, h2, h3, h4, h5, h6, pre, blockquote, br, hr';

/** A cell holds one line, so its paragraphs, lists and inner tables run on. */
function toOneLine(cell: HTMLElement): void {
  for (const element of cell.querySelectorAll(`${BLOCKS}, ul, ol, table, thead, tbody, tfoot`)) {
    const previous = element.previousSibling?.textContent?.trim();
    const separator = element.tagName === 'LI' && previous ? ' · ' : ' ';
    element.replaceWith(separator, ...element.childNodes, ' ');
  }
}

/** Makes a plain grid of a table: merged cells are split, and pictures go after it. */
function flatten(table: HTMLTableElement): void {
  const rows = [...table.rows];
  const grid = rows.map((): HTMLElement[] => []);
  const emptyCell = (): HTMLElement => table.ownerDocument.createElement('td');
  table.after(...table.querySelectorAll('img'));
  rows.forEach((row, top) => {
    let left = 0;
    for (const source of row.cells) {
      while (grid[top]?.[left]) left++;
      const cell = emptyCell();
      cell.append(...source.childNodes);
      toOneLine(cell);
      for (const covered of grid.slice(top, top + (source.rowSpan || 1))) {
        for (let step = 0; step < Math.min(source.colSpan, MAX_COLUMNS); step++) covered[left + step] = emptyCell();
      }
      grid[top]?.splice(left, 1, cell);
    }
  });
  const length = Math.max(...grid.map((cells) => cells.length));
  rows.forEach((row, top) => {
    row.replaceChildren(...Array.from({ length }, (_, left) => grid[top]?.[left] ?? emptyCell()));
  });
  if (table.caption) table.before(...table.caption.childNodes);
  table.replaceChildren(...rows);
}

export function flattenTables(root: HTMLElement): void {
  for (const table of root.querySelectorAll('table')) {
    if (!root.contains(table)) continue;
    const [only, second] = [...table.rows].flatMap((row) => [...row.cells]);
    // A single cell is a box drawn around some text.
    if (second) flatten(table);
    else table.replaceWith(...(only?.childNodes ?? []));
  }
}
