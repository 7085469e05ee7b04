import { buffer } from 'node:stream/consumers';
import { LOCALES } from '@shared/rules/language';
import { customerLines, OFFER_WORDS } from '@shared/rules/offer-words';
import { offerName, offerReference } from '@shared/rules/offers';
import { longDate } from '../../../platform/dates';
import { framePages, type Printable } from './frame';
import { AREA, COLOURS, FULL_WIDTH, LABEL, lineHeight, Sheet, type Style } from './sheet';
import { drawTable } from './table';

const WORDS = {
  it: {
    number: 'Numero',
    acceptance: 'Accettazione',
    accepts: (name: string) => `Il Cliente accetta questa offerta${name} alle condizioni indicate.`,
    approval: 'Approvazione specifica',
    place: 'Luogo e data',
    signature: 'Timbro e firma del Cliente',
  },
  en: {
    number: 'Number',
    acceptance: 'Acceptance',
    accepts: (name: string) => `The Customer accepts this offer${name} on the terms stated.`,
    approval: 'Specific approval',
    place: 'Place and date',
    signature: 'Customer’s stamp and signature',
  },
};

const HEADING: Style = { font: 'wide', size: 10 };
const TERMS: Style = { size: 8.5 };
const SECTION_GAP = 20;
const HEADING_HEIGHT = 19;
const SIGNATURE_HEIGHT = 56;

function drawOpening(sheet: Sheet, { offer, date }: Printable): void {
  const { language } = offer;
  const words = OFFER_WORDS[language];
  sheet.y += 16;
  sheet.write(offer.title || offerName(offer, language), FULL_WIDTH, {
    font: 'wide',
    size: offer.title.length > 70 ? 15 : 20,
  });
  sheet.y += 12;
  sheet.rule(COLOURS.text);
  const top = sheet.y + 12;

  const facts = [
    [WORDS[language].number, offerReference(offer) ?? '–'],
    [words.date, longDate(date, language)],
    [words.validUntil, longDate(offer.validUntil, language)],
  ] as const;
  const side = { x: AREA.right - 175, width: 175 };
  facts.forEach(([label, value], index) => {
    sheet.put(label, side, top + index * 18 + 1.5, LABEL);
    sheet.put(value, side, top + index * 18, { align: 'right' });
  });

  const column = { x: AREA.left, width: 285 };
  sheet.y = top + 1.5;
  sheet.write(words.customer, column, LABEL);
  sheet.y += 2;
  customerLines(offer, language).forEach((line, index) => {
    sheet.write(line, column, index === 0 ? { font: 'bold', size: 11 } : {});
  });
  sheet.y = Math.max(sheet.y, top + facts.length * 18) + SECTION_GAP;
  if (!offer.introduction) return;
  sheet.write(offer.introduction, FULL_WIDTH);
  sheet.y += SECTION_GAP;
}

/** A numbered clause hangs from its number. */
function drawParagraph(sheet: Sheet, paragraph: string, style: Style): void {
  const [, number, clause = paragraph] = /^(\d{1,2}\.) (.+)/.exec(paragraph) ?? [];
  const indent = number ? 18 : 0;
  if (number) {
    sheet.keep(3 * lineHeight(style));
    sheet.put(number, { x: AREA.left, width: indent }, sheet.y, { ...style, font: 'bold' });
  }
  sheet.write(clause, { x: AREA.left + indent, width: AREA.width - indent }, style);
}

function drawSection(sheet: Sheet, title: string, text: string, style: Style = {}): void {
  sheet.y += SECTION_GAP;
  sheet.keep(HEADING_HEIGHT + 45);
  sheet.put(title, FULL_WIDTH, sheet.y, HEADING);
  sheet.y += HEADING_HEIGHT;
  for (const paragraph of text.split(/\n+/)) {
    drawParagraph(sheet, paragraph, style);
    sheet.y += 4;
  }
}

/** The acceptance, and the second signature that article 1341 of the civil code asks for, kept on one page. */
function drawSignatures(sheet: Sheet, { offer, issuer }: Printable): void {
  const words = WORDS[offer.language];
  const reference = offerReference(offer);
  const blocks = [
    { title: words.acceptance, text: words.accepts(reference ? ` (${reference})` : '') },
    { title: words.approval, text: issuer.specificApproval },
  ].filter(({ text }) => text);
  const heightOf = (text: string): number =>
    SECTION_GAP + HEADING_HEIGHT + sheet.heightOf(text, AREA.width) + 4 + SIGNATURE_HEIGHT;
  sheet.keep(blocks.reduce((height, { text }) => height + heightOf(text), 0));
  for (const { title, text } of blocks) {
    drawSection(sheet, title, text);
    sheet.keep(SIGNATURE_HEIGHT);
    sheet.y += SIGNATURE_HEIGHT;
    for (const [label, column] of [
      [words.place, { x: AREA.left, width: 190 }],
      [words.signature, { x: AREA.right - 270, width: 270 }],
    ] as const) {
      sheet.rule(COLOURS.lineStrong, column, sheet.y - 14);
      sheet.put(label, column, sheet.y - 11, LABEL);
    }
  }
}

export function drawOffer(printable: Printable): Promise<Buffer> {
  const { offer, issuer, date } = printable;
  const words = OFFER_WORDS[offer.language];
  const { brand, legalName } = issuer.company;
  const sheet = new Sheet({
    lang: LOCALES[offer.language],
    displayTitle: true,
    info: { Title: offerName(offer, offer.language), Author: legalName ?? brand, Creator: brand, CreationDate: date },
  });
  drawOpening(sheet, printable);
  drawTable(sheet, offer);
  if (issuer.paymentTerms) drawSection(sheet, words.payment, issuer.paymentTerms);
  if (issuer.terms) {
    // Terms that fit on the signatures' page go there whole, so that the customer signs under what they accept.
    sheet.keep(Math.min(sheet.heightOf(issuer.terms, AREA.width, TERMS) + 320, 520));
    drawSection(sheet, words.terms, issuer.terms, TERMS);
  }
  drawSignatures(sheet, printable);
  framePages(sheet, printable);
  sheet.doc.end();
  return buffer(sheet.doc);
}
