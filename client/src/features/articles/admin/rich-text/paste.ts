import { isAllowedLink } from '@shared/rules/article-body';
import { flattenTables } from './pasted-tables';
import { pictureAt } from './schema';
import { rebuildWordLists } from './word-lists';

const HEADINGS = 'h1, h2, h3, h4, h5, h6';
const KEPT_ATTRIBUTES = ['href', 'src', 'alt', 'title', 'start', 'colspan', 'rowspan', 'data-upload'];
/** Google Docs and Outlook send links through their own sites. Each host, with the parameter that holds the real one. */
const REDIRECTS: [RegExp, string][] = [
  [/^(www\.)?google\.[a-z.]+\/url$/, 'q'],
  [/\.safelinks\.protection\.outlook\.com\/$/, 'url'],
];

const unwrap = (element: Element): void => element.replaceWith(...element.childNodes);

function rename(element: Element, tag: string): void {
  const renamed = element.ownerDocument.createElement(tag);
  renamed.append(...element.childNodes);
  element.replaceWith(renamed);
}

function removeUnseen(root: HTMLElement): void {
  const unseen = 'style, script, meta, link, title, xml, del, .msoDel, .MsoCommentReference, .msocomanchor, .EOP';
  for (const element of root.querySelectorAll<HTMLElement>(`${unseen}, [style]`)) {
    const isHidden = /display:\s*none|mso-element:\s*comment-list/i.test(element.getAttribute('style') ?? '');
    if (isHidden || element.matches(unseen)) element.remove();
  }
}

function destination(href: string): string {
  if (!URL.canParse(href)) return href;
  const { host, pathname, searchParams } = new URL(href);
  const target = REDIRECTS.map(([at, name]) => at.test(host + pathname) && searchParams.get(name)).find(Boolean);
  return target ? destination(target) : href;
}

function cleanLinks(root: HTMLElement): void {
  for (const link of root.querySelectorAll('a')) {
    const href = destination(link.getAttribute('href')?.trim() ?? '').replaceAll(' ', '%20');
    // A bookmark or a footnote of the document is not a place in the article.
    if (isAllowedLink(href) && !href.startsWith('#')) link.setAttribute('href', href);
    else unwrap(link);
  }
}

type Look = { strong: boolean; em: boolean; s: boolean };

/** A style overrules its tag: Google Docs wraps everything in a `<b>` of normal weight. */
function lookOf(element: HTMLElement, outer: Look): Look {
  const { fontWeight, fontStyle, textDecoration, textDecorationLine } = element.style;
  return {
    strong: fontWeight ? /bold|[6-9]00/.test(fontWeight) : outer.strong || element.matches('b, strong'),
    em: fontStyle ? fontStyle !== 'normal' : outer.em || element.matches('i, em'),
    s: outer.s || element.matches('s, strike') || (textDecoration + textDecorationLine).includes('line-through'),
  };
}

/** Puts bold, italic and strikethrough directly around each text, and drops every other style. */
function stylesToTags(element: HTMLElement, outer: Look): void {
  const look = lookOf(element, outer);
  for (const child of [...element.childNodes]) {
    if (child instanceof HTMLElement) stylesToTags(child, look);
    else if (child instanceof Text && !element.closest('pre')) {
      child.data = child.data.replaceAll('\u00a0', ' ');
      if (!child.data.trim()) continue;
      for (const [tag, isOn] of Object.entries(look)) {
        if (!isOn || (tag === 'strong' && element.closest(HEADINGS))) continue;
        const wrapper = element.ownerDocument.createElement(tag);
        child.replaceWith(wrapper);
        wrapper.append(child);
      }
    }
  }
  for (const name of element.getAttributeNames()) if (!KEPT_ATTRIBUTES.includes(name)) element.removeAttribute(name);
  if (element.matches('b, strong, i, em, s, strike, span, font')) unwrap(element);
}

function nameBlocks(root: HTMLElement): void {
  for (const title of root.querySelectorAll('p.MsoTitle')) rename(title, 'h1');
  for (const quote of root.querySelectorAll('p.MsoQuote, p.MsoIntenseQuote')) rename(quote, 'blockquote');
  for (const heading of root.querySelectorAll('p[role=heading]')) {
    rename(heading, `h${/^[1-6]$/.exec(heading.getAttribute('aria-level') ?? '')?.[0] ?? 2}`);
  }
  // The title is the page's first level, so a document that starts there moves down by one.
  const shift = root.querySelector('h1') ? 1 : 0;
  for (const heading of root.querySelectorAll(HEADINGS)) {
    rename(heading, `h${Math.min(Number(heading.tagName[1]) + shift, 4)}`);
  }
}

/** Word and Docs space a text out with empty paragraphs and line breaks. */
function removeBlankLines(root: HTMLElement): void {
  const blocks = `p, ul, ol, div, table, ${HEADINGS}`;
  for (const lineBreak of root.querySelectorAll('br')) {
    const neighbours = [lineBreak.previousElementSibling, lineBreak.nextElementSibling];
    if (lineBreak.parentElement === root && neighbours.some((each) => each?.matches(blocks))) lineBreak.remove();
  }
  for (const line of root.querySelectorAll(`p, ${HEADINGS}`)) if (!line.textContent.trim()) unwrapPictures(line);
}

function unwrapPictures(line: Element): void {
  line.replaceWith(...line.querySelectorAll('img'));
}

function embeddedFile(source: string): File | undefined {
  const [head, type = ''] = /^data:(image\/(?:png|jpeg|gif|webp|avif));base64,/.exec(source) ?? [];
  if (!head) return undefined;
  try {
    const bytes = Uint8Array.from(atob(source.slice(head.length)), (character) => character.charCodeAt(0));
    return new File([bytes], type.replace('/', '.'), { type });
  } catch {
    // Broken base64: it counts among the pictures that were left behind.
    return undefined;
  }
}

/** Answers how many were left behind: those that are only an address on the writer's disk or at another site. */
function sortPictures(root: HTMLElement, hold: (file: File) => string): number {
  let lost = 0;
  for (const image of root.querySelectorAll('img')) {
    const source = (image.getAttribute('src') ?? '').replace(location.origin, '');
    const file = embeddedFile(source);
    image.removeAttribute('src');
    if (file) image.dataset.upload = hold(file);
    else if (pictureAt(source)) image.setAttribute('src', source);
    else {
      image.remove();
      lost++;
    }
  }
  return lost;
}

/** What was copied in this editor is clean, and says how it fits into a line. Other apps use the same library. */
function isOwnCopy(root: HTMLElement): boolean {
  const foreign =
    'img[src]:not([src*="/api/pictures/"]), th, td[colspan], td[rowspan], td > :not(p:only-child), h1, h5, h6';
  return root.querySelector('[data-pm-slice]') !== null && root.querySelector(foreign) === null;
}

/**
 * Reduces the HTML of a word processor or a web page to its structure. It is read in a document that is never shown,
 * so nothing in it runs or loads. `hold` takes a picture that came whole, and names its upload.
 */
export function cleanPaste(html: string, hold: (file: File) => string): { html: string; lostPictures: number } {
  const root = new DOMParser().parseFromString(html, 'text/html').body;
  if (isOwnCopy(root)) return { html, lostPictures: 0 };
  rebuildWordLists(root);
  removeUnseen(root);
  const lostPictures = sortPictures(root, hold);
  cleanLinks(root);
  nameBlocks(root);
  stylesToTags(root, { strong: false, em: false, s: false });
  flattenTables(root);
  removeBlankLines(root);
  return { html: root.innerHTML, lostPictures };
}
