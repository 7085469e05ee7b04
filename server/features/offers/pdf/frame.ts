import { companyFacts } from '@shared/rules/company';
import { offerName } from '@shared/rules/offers';
import type { OfferIssuer, OfferRow } from '@shared/schema';
import { AREA, COLOURS, FULL_WIDTH, LABEL, type Sheet, type Style } from './sheet';

export type Printable = {
  offer: OfferRow;
  issuer: OfferIssuer;
  logo: { png: Buffer; withName: boolean } | null;
  date: Date;
};

const WORDS = {
  it: { page: (page: number, pages: number) => `Pagina ${page} di ${pages}`, draft: 'BOZZA · non ancora inviata' },
  en: { page: (page: number, pages: number) => `Page ${page} of ${pages}`, draft: 'DRAFT · not yet sent' },
};

const MARK = { top: 36, height: 28, widest: 130 };
const FOOT_HEIGHT = 52;
const SMALL_PRINT: Style = { size: 7, colour: COLOURS.muted };

/** Keeps a short fact on one line. */
const unbroken = (fact: string): string => (fact.length < 60 ? fact.replaceAll(' ', '\u00a0') : fact);

/** Draws the logo or the bastion, and answers its width. */
function drawMark({ doc }: Sheet, logo: Printable['logo']): number {
  if (logo) {
    // The width and height in a PNG's header.
    const ratio = logo.png.readUInt32BE(16) / logo.png.readUInt32BE(20);
    // By address, which is what makes pdfkit embed one copy for all pages.
    const address = `data:image/png;base64,${logo.png.toString('base64')}`;
    doc.image(address, AREA.left, MARK.top, { fit: [MARK.widest, MARK.height], valign: 'center' });
    return Math.min(MARK.widest, MARK.height * ratio);
  }
  doc.save().translate(AREA.left, MARK.top);
  doc.path('M8 23 3.5 14.5 14 4 24.5 14.5 20 23Z').fill(COLOURS.accent);
  doc.path('M0 23H8L3.5 14.5 14 4 24.5 14.5 20 23H28').lineWidth(1.5).stroke(COLOURS.text);
  doc.restore();
  return MARK.height;
}

function drawHead(sheet: Sheet, { offer, issuer, logo }: Printable): void {
  const x = AREA.left + drawMark(sheet, logo) + 9;
  const corner = { x: AREA.right - 160, width: 160 };
  if (logo?.withName !== false) {
    const box = { x, y: MARK.top - 2, width: corner.x - x - 10, height: MARK.height + 4, isCentred: true };
    sheet.fit(issuer.company.brand, box, { font: 'wide', size: 14 });
  }
  if (offer.status === 'draft') {
    const { draft } = WORDS[offer.language];
    const style: Style = { font: 'bold', size: 8.5 };
    const width = sheet.widthOf(draft, style);
    sheet.doc.rect(AREA.right - width - 20, MARK.top + 4, width + 20, 21).fill(COLOURS.accent);
    sheet.put(draft, { x: AREA.right - width - 10, width }, MARK.top + 9, style);
  } else {
    sheet.put(offerName(offer, offer.language), corner, MARK.top + 11, { ...LABEL, size: 9, align: 'right' });
  }
}

function drawFoot(sheet: Sheet, { offer, issuer }: Printable, pageLabel: string): void {
  const top = AREA.bottom + 20;
  const column = { x: AREA.left, width: AREA.width - 75 };
  const reach = [issuer.site, issuer.email, issuer.phone].filter(Boolean);
  const facts = companyFacts(issuer.company, offer.language).map(unbroken);
  const text = [facts.join(' · '), reach.join(' · ')].join('\n');
  sheet.rule(COLOURS.line, FULL_WIDTH, top - 7);
  sheet.fit(text, { ...column, y: top, height: FOOT_HEIGHT }, SMALL_PRINT);
  sheet.put(pageLabel, FULL_WIDTH, top, { ...SMALL_PRINT, align: 'right' });
}

/** Puts head and foot on every page, once their number is known. */
export function framePages(sheet: Sheet, printable: Printable): void {
  const { count } = sheet.doc.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    sheet.doc.switchToPage(page);
    drawHead(sheet, printable);
    drawFoot(sheet, printable, WORDS[printable.offer.language].page(page + 1, count));
  }
}
