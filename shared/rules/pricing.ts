export const CALCULATOR_MAX_ENDPOINTS = 99;
/** The size of the firm that the home page prices as an example. */
export const EXAMPLE_ENDPOINTS = 25;

export type Prices = { activationCents: number; endpointYearCents: number };
export type Estimate = Prices & { endpoints: number; firstYearCents: number; laterYearsCents: number };

/** The number that the quick calculator prices: 1 to 99, and 1 for anything that is not a number. */
export function clampEndpoints(count: number): number {
  if (Number.isNaN(count)) return 1;
  return Math.min(CALCULATOR_MAX_ENDPOINTS, Math.max(1, Math.trunc(count)));
}

/** Net prices: IVA is added on offers only. */
export function estimate(endpoints: number, { activationCents, endpointYearCents }: Prices): Estimate {
  const laterYearsCents = endpoints * endpointYearCents;
  return {
    endpoints,
    activationCents,
    endpointYearCents,
    laterYearsCents,
    firstYearCents: activationCents + laterYearsCents,
  };
}

/** The first year as the calculator shows it. Null above its range, where it asks for a custom quote. */
export function estimateCents(endpoints: number, prices: Prices): number | null {
  return endpoints > CALCULATOR_MAX_ENDPOINTS ? null : estimate(endpoints, prices).firstYearCents;
}
