import PDFDocument from 'pdfkit';
import { FONTS } from './fonts';
import { forPrint } from './glyphs';

/** The light theme of the site. */
export const COLOURS = {
  text: '#0B1A1C',
  muted: '#455C5E',
  line: '#CBD7D3',
  lineStrong: '#647D7E',
  accent: '#F2C230',
  tint: '#FBF0C6',
};

/** The printed area of an A4 page, in points. */
export const AREA = { left: 52, right: 543, width: 491, top: 92, bottom: 752 };

export type Style = { font?: keyof typeof FONTS; size?: number; colour?: string; align?: 'right' };
export type Column = { x: number; width: number };

type Box = Column & { y: number; height: number; isCentred?: boolean };

export const FULL_WIDTH: Column = { x: AREA.left, width: AREA.width };
export const LABEL: Style = { size: 8, colour: COLOURS.muted };

const A4_HEIGHT = 841.89;
const BODY_SIZE = 9.5;
/** From the top of a DejaVu line to its baseline, as a share of the size. */
const ASCENT = 0.928;
const SMALLEST_SIZE = 4;

export const lineHeight = ({ size = BODY_SIZE }: Style): number => size * 1.45;

/** A document that is filled from the top. pdfkit breaks the lines, and `keep` holds together what belongs together. */
export class Sheet {
  readonly doc: PDFKit.PDFDocument;
  y = AREA.top;
  /** Runs at the top of each further page, to repeat a table's head. */
  onNewPage: (() => void) | null = null;
  private style: Style = {};

  constructor(options: PDFKit.PDFDocumentOptions) {
    const margins = { top: AREA.top, bottom: A4_HEIGHT - AREA.bottom, left: 0, right: 0 };
    this.doc = new PDFDocument({ ...options, size: 'A4', margins, bufferPages: true, font: FONTS.text });
    // A page may turn in the middle of a paragraph, which then goes on below the head, in its own style.
    this.doc.on('pageAdded', () => {
      const { style } = this;
      this.y = AREA.top;
      this.onNewPage?.();
      this.use(style);
      this.doc.y = this.y;
    });
  }

  /** Sets a style, and answers the gap between lines that gives it its line height. */
  private use(style: Style): { lineGap: number } {
    const { font = 'text', size = BODY_SIZE, colour = COLOURS.text } = style;
    this.style = style;
    this.doc.font(FONTS[font]).fontSize(size).fillColor(colour);
    return { lineGap: lineHeight(style) - this.doc.currentLineHeight(true) };
  }

  widthOf(text: string, style: Style): number {
    this.use(style);
    return this.doc.widthOfString(forPrint(text));
  }

  heightOf(text: string, width: number, style: Style = {}): number {
    return this.doc.heightOfString(forPrint(text) || ' ', { width, ...this.use(style) });
  }

  /** One line, made smaller if it would not fit its column. */
  put(text: string, { x, width }: Column, y: number, style: Style = {}): void {
    const { size = BODY_SIZE, align } = style;
    const scale = Math.min(1, width / this.widthOf(text, style));
    const used = this.widthOf(text, { ...style, size: size * scale });
    const start = align === 'right' ? x + width - used : x;
    this.doc.text(forPrint(text), start, y + size * ASCENT, { lineBreak: false, baseline: 'alphabetic' });
  }

  /** Text in a box of the head or the foot, in the largest size up to the style's at which all of it fits. */
  fit(text: string, { x, y, width, height, isCentred }: Box, style: Style): void {
    let { size = BODY_SIZE } = style;
    while (size > SMALLEST_SIZE && this.heightOf(text, width, { ...style, size }) > height) size -= 0.5;
    const spare = height - this.heightOf(text, width, { ...style, size });
    const { lineGap } = this.use({ ...style, size });
    // With a height of its own, the text can't turn the page.
    this.doc.text(forPrint(text), x, y + (isCentred ? (spare + lineGap) / 2 : 0), {
      width,
      lineGap,
      height: A4_HEIGHT,
    });
  }

  /** Turns the page unless this much still fits on it. */
  keep(height: number): void {
    if (this.y + height > AREA.bottom) this.doc.addPage();
  }

  /** Text that flows on over pages. A short paragraph stays whole, and a longer one starts with two lines at least. */
  write(text: string, { x, width }: Column, style: Style = {}): void {
    const line = lineHeight(style);
    for (const paragraph of forPrint(text).split('\n')) {
      const height = this.heightOf(paragraph, width, style);
      this.keep(height < 6 * line ? height : 2 * line);
      this.doc.text(paragraph || ' ', x, this.y, { width, ...this.use(style) });
      this.y = this.doc.y;
    }
  }

  rule(colour = COLOURS.line, { x, width } = FULL_WIDTH, y = this.y): void {
    this.doc
      .moveTo(x, y)
      .lineTo(x + width, y)
      .lineWidth(0.6)
      .stroke(colour);
  }
}
