import { readFileSync } from 'node:fs';
import { companyFacts } from '@shared/rules/company';
import { customerLines } from '@shared/rules/offer-words';
import { plainBullets } from '@shared/rules/typed-text';
import type { OfferIssuer, OfferRow } from '@shared/schema';
import { create, type Font } from 'fontkit';
import { FONTS } from './fonts';

const MOST_NAMED = 10;
const LONGEST_NAMED = 30;

const fonts = Object.values(FONTS).map((path) => create(readFileSync(path)) as Font);

const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}]/u;
/** The fonts have some of these letters, but pdfkit sets their words from left to right. */
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Nko}]/u;

function isPrintable(character: string): boolean {
  if (INVISIBLE.test(character)) return true;
  const codePoint = character.codePointAt(0) ?? 0;
  return !RIGHT_TO_LEFT.test(character) && fonts.every((font) => font.hasGlyphForCodePoint(codePoint));
}

/** A text as the PDF sets it. The fonts have no glyph for a tab or for Word's bullets. */
export const forPrint = (text: string): string => plainBullets(text).replaceAll('\t', ' ');

/** The first pieces of an offer's text that would come out as empty boxes, or in the wrong order. */
export function unprintableText(offer: OfferRow, issuer: OfferIssuer): string[] {
  const text = forPrint(
    [
      ...customerLines(offer, offer.language),
      offer.title,
      offer.introduction,
      ...offer.lines.flatMap(({ description, details }) => [description, details]),
      ...[issuer.paymentTerms, issuer.terms, issuer.specificApproval, issuer.company.brand],
      ...companyFacts(issuer.company, offer.language),
    ].join('\n'),
  );
  const missing = [...new Set(text)].filter((character) => !isPrintable(character));
  const one = `[${missing.map((character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).join('')}]`;
  const pieces = text.match(new RegExp(`${one}(?: ?${one}){0,${LONGEST_NAMED - 1}}`, 'gu'));
  return [...new Set(pieces)].slice(0, MOST_NAMED);
}
