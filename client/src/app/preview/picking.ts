import { marksIn, type PreviewEvent, type PreviewState, type TextRef } from '@shared/rules/preview';

/** The first rule keeps the letters evenly spaced when the frame is scaled down. */
const STYLE = `
body,button{text-rendering:geometricPrecision}
[data-text]{cursor:text;outline-offset:4px}
[data-text]:hover{outline:2px dashed var(--accent-ink)}
[data-text=selected]{outline:2px solid var(--accent-ink)!important}
summary[data-text]{outline-offset:-6px;margin-inline:-14px;padding-inline:14px}
svg [data-text]{pointer-events:all}`;

/** What the fixed header covers, with some room. */
const TOP_PX = 88;

type Spot = { ref: TextRef; element: Element; range: Range };

function findSpots(root: Element, refs: TextRef[]): Spot[] {
  const spots: Spot[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const { number, start, end } of marksIn(node.nodeValue ?? '')) {
      const [ref, element, range] = [refs[number], node.parentElement, new Range()];
      range.setStart(node, start);
      range.setEnd(node, end);
      if (ref && element) spots.push({ ref, element, range });
    }
  }
  return spots;
}

function distance({ range }: Spot, x: number, y: number): number {
  const gaps = [...range.getClientRects()].map(({ left, right, top, bottom }) =>
    Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)),
  );
  return Math.min(...gaps);
}

function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= TOP_PX && bottom <= innerHeight;
}

/** Not `scrollIntoView`, which would scroll the editor around the frame too. */
function reveal(element: Element): void {
  const { top, bottom } = element.getBoundingClientRect();
  scrollBy(0, top - Math.max(TOP_PX, (innerHeight - (bottom - top)) / 2));
}

/**
 * Makes the page's texts the only things that answer to a click or to Enter, so no link is followed and no form sent.
 * Gives the function to call with each new state.
 */
export function startPicking(root: Element, tell: (event: PreviewEvent) => void): (state: PreviewState) => void {
  let state: PreviewState | undefined;
  let spots: Spot[] = [];
  /** What was last brought into view. Until that changes, the scrolling is the user's. */
  let revealed = '';

  function decorate(): void {
    if (!state) return;
    const { refs, selected, language } = state;
    for (const { element } of spots) element.removeAttribute('data-text');
    spots = findSpots(root, refs);
    for (const { element } of spots) {
      element.setAttribute('data-text', '');
      if (!element.closest('a, button, summary, [aria-hidden]')) element.setAttribute('tabindex', '0');
    }
    for (const control of root.querySelectorAll('input, textarea, select')) control.toggleAttribute('inert', true);

    const chosen = spots.filter(({ ref }) => ref.page === selected?.page && ref.key === selected.key);
    for (const { element } of chosen) {
      element.setAttribute('data-text', 'selected');
      element.closest('details')?.toggleAttribute('open', true);
    }
    const shown = chosen
      .map(({ element }) => element)
      .filter((element) => element.getClientRects().length > 0 && !element.closest('nav'));
    const wanted = [selected?.key, language, innerWidth, innerHeight, root.clientHeight].join();
    if (shown[0] && wanted !== revealed && !shown.some(isInView)) reveal(shown[0]);
    revealed = shown[0] ? wanted : '';
  }

  function spotAt({ clientX: x, clientY: y }: MouseEvent): Spot | undefined {
    // A card's link may lie over all its texts.
    const element = document.elementsFromPoint(x, y).find((each) => each.closest('[data-text]'));
    const here = spots.filter((spot) => spot.element === element?.closest('[data-text]'));
    return here.sort((a, b) => distance(a, x, y) - distance(b, x, y))[0];
  }

  function pick(event: Event, pointed?: Spot): void {
    const target = event.target as Element;
    const control = target.closest('a, button, summary, [data-text]');
    const spot = pointed ?? spots.find(({ element }) => control?.contains(element));
    event.preventDefault();
    event.stopPropagation();
    if (spot) tell({ type: 'pick', ref: spot.ref });
    else if (control || [...target.childNodes].some((node) => node.nodeValue?.trim())) tell({ type: 'fixed' });
  }

  document.head.append(Object.assign(document.createElement('style'), { textContent: STYLE }));
  new MutationObserver(decorate).observe(root, { subtree: true, childList: true, characterData: true });
  addEventListener('resize', decorate);
  addEventListener('click', (event) => pick(event, event.detail > 0 ? spotAt(event) : undefined), true);
  addEventListener('keydown', (event) => event.key === 'Enter' && pick(event), true);
  addEventListener(
    'submit',
    (event) => {
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );

  return (next) => {
    state = next;
    decorate();
  };
}
