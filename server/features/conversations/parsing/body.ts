import { compile } from 'html-to-text';
import type { ParsedMail } from 'mailparser';
import { storableText } from './storable';

const asBlock = (selector: string, lineBreaks: number) => ({
  selector,
  format: 'block',
  options: { leadingLineBreaks: lineBreaks, trailingLineBreaks: lineBreaks },
});

const textOfHtml = compile({
  wordwrap: false,
  // Mail joined from several parts has several bodies, and text outside them.
  baseElements: { selectors: [] },
  limits: { maxInputLength: Number.POSITIVE_INFINITY },
  formatters: {
    cell(element, walk, builder) {
      walk(element.children, builder);
      builder.addInline(' ');
    },
  },
  selectors: [
    ...['img', 'title', 'style', 'script', 'xml'].map((selector) => ({ selector, format: 'skip' })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => asBlock(selector, 2)),
    // Outlook makes a paragraph of each line, and an empty one of each gap.
    asBlock('p.MsoNormal', 1),
    asBlock('tr', 1),
    { selector: 'td', format: 'cell' },
    { selector: 'th', format: 'cell' },
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true, linkBrackets: ['<', '>'] } },
    { selector: 'a[href^="mailto:"]', format: 'inline' },
    { selector: 'a[href^="tel:"]', format: 'inline' },
  ],
});

/** Where Outlook's and Apple Mail's plain text had a picture, and Outlook's repetition of an address as a link. */
const PLACEHOLDERS = /\[cid:[^\]\s]{1,200}\]|\uFFFC|<(?:mailto|tel):[^>\s]{1,300}>/g;

/** The library leaves an empty paragraph for each HTML part that has no plain twin, as under a gateway's plain footer. */
const isPlainTextWhole = (mail: ParsedMail): boolean =>
  Boolean(mail.text?.trim()) && !mail.textAsHtml?.includes('<p></p>');

/** All that a mail says, as plain text. */
export function bodyOf(mail: ParsedMail): string {
  const text = mail.html && !isPlainTextWhole(mail) ? textOfHtml(mail.html) : (mail.text ?? '');
  return storableText(text)
    .replace(PLACEHOLDERS, '')
    .replaceAll('\u00A0', ' ')
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
