import { offerLineForm } from '@shared/forms/offer';
import { formatNumber } from '@shared/rules/numbers';
import type { OfferLine } from '@shared/rules/offers';
import { eurosAsTyped } from '@/lib/admin/typed-amounts';
import type { AdminOffer } from './api';

export type TypedLine = Record<Exclude<keyof OfferLine, 'needsPrice' | 'billing'>, string> & Pick<OfferLine, 'billing'>;

export const BLANK_LINE: TypedLine = {
  description: '',
  details: '',
  billing: 'once',
  quantity: '1',
  unitCents: '',
  discountPercent: '',
};

const asTyped = (value: number): string => formatNumber(value, 'it', 2);

export function typedLine({ needsPrice, ...line }: OfferLine): TypedLine {
  return {
    ...line,
    quantity: asTyped(line.quantity),
    unitCents: needsPrice ? '' : eurosAsTyped(line.unitCents),
    discountPercent: line.discountPercent ? asTyped(line.discountPercent) : '',
  };
}

/** A draft as its form holds it: amounts are text, written the Italian way. */
export function draftValues(offer: AdminOffer) {
  const { firstName, lastName, email, language, title, validUntil, needsReview } = offer;
  return {
    ...{ firstName, lastName, email, language, title, validUntil, needsReview },
    company: offer.company ?? '',
    address: offer.address ?? '',
    taxId: offer.taxId ?? '',
    introduction: offer.introduction ?? '',
    paymentTerms: offer.paymentTerms ?? '',
    vatPercent: asTyped(offer.vatPercent),
    service: offer.service,
    serviceTerms: offer.serviceTerms ?? '',
    coverMessage: offer.coverMessage ?? '',
    lines: offer.lines.map(typedLine),
  };
}

export type DraftValues = ReturnType<typeof draftValues>;

/** Undefined while one of its amounts can't be read. */
export function readLine(line: TypedLine | undefined): OfferLine | undefined {
  return offerLineForm.safeParse({ ...line, description: '', details: '' }).data;
}
