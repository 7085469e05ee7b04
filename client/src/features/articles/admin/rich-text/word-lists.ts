const styleOf = (element: Element): string => element.getAttribute('style') ?? '';

/** "1.", "a)", "iv." or "2.1". Word's hollow bullet is a lone letter "o". */
const NUMBERED = /^\(?(\d+(\.\d+)*[.)]?|[a-z]{1,5}[.)])$/i;

type OpenList = { list: HTMLElement; level: number; id: string };

/** Takes out the bullet or number that Word writes as text for programs that don't know its lists. */
function takeMarker(paragraph: Element): string {
  const marker = [...paragraph.querySelectorAll('span')].find((span) => /mso-list:\s*ignore/i.test(styleOf(span)));
  marker?.remove();
  return marker?.textContent.trim() ?? '';
}

/**
 * Word copies a list as flat paragraphs, each with `mso-list:l0 level2` in its style. Word for the web makes a list of
 * every item instead, with its depth in `data-aria-level`.
 */
function itemOf(element: HTMLElement): { id: string; level: number; marker: string } | undefined {
  const [, id, level] = /mso-list:\s*(l\d+)\s+level(\d+)/i.exec(styleOf(element)) ?? [];
  if (id && element.tagName === 'P') return { id, level: Number(level), marker: takeMarker(element) };
  const { listid, ariaLevel, start } = element.dataset;
  return listid && ariaLevel ? { id: listid, level: Number(ariaLevel), marker: start ? `${start}.` : '' } : undefined;
}

/** Leaves the items of Word for the web as siblings, as those of Word are. */
function flattenWebLists(root: HTMLElement): void {
  for (const item of root.querySelectorAll<HTMLElement>('li[data-listid][data-aria-level]')) {
    const list = item.parentElement;
    if (list?.tagName === 'OL') item.dataset.start = item.dataset.ariaPosinset ?? list.getAttribute('start') ?? '1';
  }
  for (const wrapper of root.querySelectorAll('.ListContainerWrapper')) {
    wrapper.replaceWith(...wrapper.querySelectorAll('li'));
  }
}

/** Makes real, nested lists of Word's. */
export function rebuildWordLists(root: HTMLElement): void {
  flattenWebLists(root);
  let open: OpenList[] = [];
  for (const element of root.querySelectorAll<HTMLElement>('p, li')) {
    const found = itemOf(element);
    if (!found) continue;
    const { id, level, marker } = found;
    const tag = NUMBERED.test(marker) ? 'OL' : 'UL';
    if (element.previousElementSibling !== open[0]?.list) open = [];
    open = open.filter(
      (each) => each.level < level || (each.level === level && each.id === id && each.list.tagName === tag),
    );
    let current = open.at(-1);
    if (current?.level !== level) {
      const list = root.ownerDocument.createElement(tag);
      const start = /(\d+)\D*$/.exec(marker)?.[1];
      if (start) list.setAttribute('start', start);
      if (current) current.list.lastElementChild?.append(list);
      else element.before(list);
      current = { list, level, id };
      open.push(current);
    }
    const item = root.ownerDocument.createElement('li');
    item.append(...element.childNodes);
    current.list.append(item);
    element.remove();
  }
}
