import { createRequire } from 'node:module';
import PDFDocument from 'pdfkit';

const require = createRequire(import.meta.url);

// The site's Archivo has neither Greek nor Cyrillic.
const FONTS = {
  text: require.resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf'),
  bold: require.resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf'),
  wide: require.resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf'),
};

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

export const FULL_WIDTH: Column = { x: AREA.left, width: AREA.width };
export const LABEL: Style = { size: 8, colour: COLOURS.muted };

const BODY_SIZE = 9.5;
const graphemes = new Intl.Segmenter();

export const lineHeight = ({ size = BODY_SIZE }: Style): number => size * 1.45;

/** A document that is filled from the top. It breaks lines and pages itself, so that what belongs together stays so. */
export class Sheet {
  readonly doc: PDFKit.PDFDocument;
  y = AREA.top;
  /** Runs at the top of each further page, to repeat a table's head. */
  onNewPage: (() => void) | null = null;

  constructor(options: PDFKit.PDFDocumentOptions) {
    this.doc = new PDFDocument({ ...options, size: 'A4', margin: 0, bufferPages: true, font: FONTS.text });
  }

  widthOf(text: string, { font = 'text', size = BODY_SIZE }: Style): number {
    return this.doc.font(FONTS[font]).fontSize(size).widthOfString(text);
  }

  /** The lines of a text. Only a word that is wider than the column is cut. */
  wrap(text: string, width: number, style: Style): string[] {
    const fits = (line: string): boolean => this.widthOf(line.trimEnd(), style) <= width;
    const pieces = (word: string): string[] =>
      fits(word) ? [word] : Array.from(graphemes.segment(word), ({ segment }) => segment);
    return text.split('\n').flatMap((paragraph) => {
      const lines: string[] = [];
      let line = '';
      for (const piece of paragraph
        .replaceAll('\t', ' ')
        .split(/(?<= )/)
        .flatMap(pieces)) {
        if (line && !fits(line + piece)) {
          lines.push(line);
          line = '';
        }
        line += piece;
      }
      return [...lines, line].map((each) => each.trimEnd());
    });
  }

  /** One line, made smaller if it would not fit its column. */
  put(text: string, { x, width }: Column, y: number, style: Style = {}): void {
    const { size = BODY_SIZE, colour = COLOURS.text, align } = style;
    const scale = Math.min(1, width / this.widthOf(text, style));
    const used = this.widthOf(text, { ...style, size: size * scale });
    const start = align === 'right' ? x + width - used : x;
    this.doc.fillColor(colour).text(text, start, y + size, { lineBreak: false, baseline: 'alphabetic' });
  }

  /** Turns the page unless this much still fits on it. */
  keep(height: number): void {
    if (this.y + height <= AREA.bottom) return;
    this.doc.addPage();
    this.y = AREA.top;
    this.onNewPage?.();
  }

  heightOf(text: string, width: number, style: Style = {}): number {
    return this.wrap(text, width, style).length * lineHeight(style);
  }

  /** Text that flows on over pages, leaving no single line of a paragraph on either side of the turn. */
  write(text: string, column: Column, style: Style = {}): void {
    const height = lineHeight(style);
    for (const paragraph of text.split('\n')) {
      const lines = this.wrap(paragraph, column.width, style);
      lines.forEach((line, index) => {
        const left = lines.length - index;
        this.keep(height * (index === 0 && left === 3 ? 3 : index === 0 || left === 2 ? Math.min(left, 2) : 1));
        this.put(line, column, this.y, style);
        this.y += height;
      });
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
