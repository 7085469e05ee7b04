import type { OfferLine } from './offers';

type Priced = Pick<OfferLine, 'billing' | 'quantity' | 'unitCents' | 'discountPercent'>;

/** All but `laterYearsCents` are of the first year. */
export type OfferTotals = Record<'onceCents' | 'laterYearsCents' | 'netCents' | 'vatCents' | 'grossCents', number>;

// Whole numbers throughout: in floating point, half a cent rounds the wrong way now and then.
const hundredths = (value: number): bigint => BigInt(Math.round(value * 100));
const roundedQuotient = (dividend: bigint, divisor: bigint): number => Number((dividend + divisor / 2n) / divisor);

/** Quantity times price, less the discount, to the nearest cent. */
export function lineCents({ quantity, unitCents, discountPercent }: Priced): number {
  return roundedQuotient(
    hundredths(quantity) * BigInt(unitCents) * (10_000n - hundredths(discountPercent)),
    1_000_000n,
  );
}

/** The printed lines add up to the net amount exactly, and IVA is rounded once, on that. */
export function offerTotals(lines: Priced[], vatPercent: number): OfferTotals {
  const sum = (billing: OfferLine['billing']): number =>
    lines.reduce((total, line) => total + (line.billing === billing ? lineCents(line) : 0), 0);
  const onceCents = sum('once');
  const laterYearsCents = sum('yearly');
  const netCents = onceCents + laterYearsCents;
  const vatCents = roundedQuotient(BigInt(netCents) * hundredths(vatPercent), 10_000n);
  return { onceCents, laterYearsCents, netCents, vatCents, grossCents: netCents + vatCents };
}
