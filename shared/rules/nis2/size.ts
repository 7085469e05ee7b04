export const SIZES = ['small', 'medium', 'large'] as const;
export type Size = (typeof SIZES)[number];

export const FIGURES = ['staff', 'turnover', 'balanceSheet'] as const;
export type Figure = (typeof FIGURES)[number];

const MILLION = 1_000_000;

/** The thresholds of Recommendation 2003/361/EC, in people and euros. */
const LIMITS: Record<Figure, [small: number, medium: number]> = {
  staff: [50, 250],
  turnover: [10 * MILLION, 50 * MILLION],
  balanceSheet: [10 * MILLION, 43 * MILLION],
};

/** The page asks for a band, which then travels as one of these numbers. So never print a figure: print its band. */
export const BAND_VALUES: Record<Figure, [number, number, number]> = {
  staff: [25, 150, 500],
  turnover: [5 * MILLION, 30 * MILLION, 100 * MILLION],
  balanceSheet: [5 * MILLION, 25 * MILLION, 100 * MILLION],
};

/** Staff must stay under a threshold, while money may reach it. */
export function bandOf(figure: Figure, value: number): 0 | 1 | 2 {
  const fits = (limit: number): boolean => (figure === 'staff' ? value < limit : value <= limit);
  const [small, medium] = LIMITS[figure];
  if (fits(small)) return 0;
  return fits(medium) ? 1 : 2;
}

/** Staff always counts. Of turnover and balance sheet, the firm may use the lower band. */
export function sizeOf({ staff, turnover, balanceSheet }: Record<Figure, number>): Size {
  const money = Math.min(bandOf('turnover', turnover), bandOf('balanceSheet', balanceSheet));
  return SIZES[Math.max(bandOf('staff', staff), money)] as Size;
}
