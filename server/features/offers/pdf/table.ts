import type { Language } from '@shared/rules/language';
import { formatEuros, formatNumber } from '@shared/rules/numbers';
import { lineCents } from '@shared/rules/offer-totals';
import { formatPercent, OFFER_WORDS, type TotalRow, totalRows } from '@shared/rules/offer-words';
import type { OfferLine } from '@shared/rules/offers';
import type { OfferRow } from '@shared/schema';
import { AREA, COLOURS, type Column, LABEL, lineHeight, type Sheet, type Style } from './sheet';

type Figure = { name: 'quantity' | 'price' | 'discount' | 'amount'; width: number; of(line: OfferLine): string };
type Layout = { text: Column; figures: (Figure & Column)[]; language: Language };

const GAP = 10;
const PADDING = 8;
const HEAD_HEIGHT = 17;
const TOTAL_HEIGHT = 21;
/** A taller row may be split between pages. */
const TALLEST_KEPT = 220;
const NAME: Style = { font: 'bold' };
const DETAILS: Style = { size: 8.5, colour: COLOURS.muted };

function layOut({ lines, language }: OfferRow): Layout {
  const all: Figure[] = [
    { name: 'quantity', width: 44, of: ({ quantity }) => formatNumber(quantity, language, 2) },
    { name: 'price', width: 64, of: ({ unitCents }) => formatEuros(unitCents, language) },
    { name: 'discount', width: 40, of: ({ discountPercent: off }) => (off ? formatPercent(off, language) : '') },
    { name: 'amount', width: 76, of: (line) => formatEuros(lineCents(line), language) },
  ];
  const shown = all.filter(({ name }) => name !== 'discount' || lines.some((line) => line.discountPercent));
  const startOf = (index: number): number => shown.slice(index).reduce((x, { width }) => x - width - GAP, AREA.right);
  return {
    text: { x: AREA.left, width: startOf(0) - AREA.left },
    figures: shown.map((figure, index) => ({ ...figure, x: startOf(index) + GAP })),
    language,
  };
}

function drawHead(sheet: Sheet, { text, figures, language }: Layout): void {
  const words = OFFER_WORDS[language];
  sheet.put(words.description, text, sheet.y, LABEL);
  for (const figure of figures) sheet.put(words[figure.name], figure, sheet.y, { ...LABEL, align: 'right' });
  sheet.y += HEAD_HEIGHT;
  sheet.rule(COLOURS.text);
}

function rowHeight(sheet: Sheet, { text }: Layout, { description, details }: OfferLine): number {
  const written =
    sheet.heightOf(description, text.width, NAME) + (details ? sheet.heightOf(details, text.width, DETAILS) : 0);
  return Math.max(written, lineHeight(NAME) + lineHeight(LABEL)) + 2 * PADDING;
}

/** `reserve` is room that must stay free below the row, on the page where it ends. */
function drawRow(sheet: Sheet, layout: Layout, line: OfferLine, reserve: number): void {
  const { text, figures, language } = layout;
  const height = rowHeight(sheet, layout, line);
  const isSplittable = height > TALLEST_KEPT;
  sheet.keep(isSplittable ? TALLEST_KEPT / 2 + reserve : height + reserve);
  const top = sheet.y;
  sheet.y += PADDING;
  // A row that runs over the page goes on with its padding, clear of the head's rule.
  const { onNewPage } = sheet;
  sheet.onNewPage = () => {
    onNewPage?.();
    sheet.y += PADDING;
  };
  for (const figure of figures) sheet.put(figure.of(line), figure, sheet.y, { align: 'right' });
  const underAmount = { x: AREA.right - 90, width: 90 };
  sheet.put(OFFER_WORDS[language][line.billing], underAmount, sheet.y + lineHeight(NAME), { ...LABEL, align: 'right' });
  sheet.write(line.description, text, NAME);
  const details = line.details ? line.details.split('\n') : [];
  details.forEach((detail, index) => {
    if (isSplittable && reserve && index === details.length - 1) {
      sheet.keep(sheet.heightOf(detail, text.width, DETAILS) + PADDING + reserve);
    }
    sheet.write(detail, text, DETAILS);
  });
  sheet.onNewPage = onNewPage;
  sheet.y = isSplittable ? sheet.y + PADDING : top + height;
  sheet.rule();
}

function drawTotals(sheet: Sheet, rows: TotalRow[]): void {
  const box = { x: AREA.right - 290, width: 290 };
  sheet.y += PADDING;
  for (const { label, value, isTotal } of rows) {
    if (isTotal) sheet.doc.rect(box.x - 8, sheet.y, box.width + 16, TOTAL_HEIGHT).fill(COLOURS.tint);
    const style: Style = isTotal ? { font: 'bold', size: 10.5 } : {};
    sheet.put(label, { x: box.x, width: 185 }, sheet.y + 4, style);
    sheet.put(value, { x: AREA.right - 100, width: 100 }, sheet.y + 4, { ...style, align: 'right' });
    sheet.y += TOTAL_HEIGHT;
  }
}

/** The lines, under a head that each page repeats. The totals never start a page without the last line. */
export function drawTable(sheet: Sheet, offer: OfferRow): void {
  const layout = layOut(offer);
  const totals = totalRows(offer.lines, offer.vatPercent, offer.language);
  const totalsHeight = PADDING + totals.length * TOTAL_HEIGHT;
  const reserveAfter = (index: number): number => (index >= offer.lines.length - 1 ? totalsHeight : 0);
  const [first] = offer.lines;
  sheet.keep(HEAD_HEIGHT + Math.min(first ? rowHeight(sheet, layout, first) : 0, TALLEST_KEPT) + reserveAfter(0));
  drawHead(sheet, layout);
  sheet.onNewPage = () => drawHead(sheet, layout);
  offer.lines.forEach((line, index) => {
    drawRow(sheet, layout, line, reserveAfter(index));
  });
  sheet.onNewPage = null;
  sheet.keep(totalsHeight);
  drawTotals(sheet, totals);
}
