import { typed } from '@shared/forms/fields';
import { formatEuros, formatNumber, parseEuros } from '@shared/rules/numbers';
import type * as z from 'zod';

/** Euros as typed the Italian way, whatever the interface's language, read as cents. */
export function typedEuros(maxCents: number): z.ZodType<number, string> {
  const read = (text: string): number | null => {
    const cents = parseEuros(text);
    return cents !== null && cents <= maxCents ? cents : null;
  };
  const limit = formatEuros(maxCents, 'it', { short: true });
  return typed(read, {
    it: `scrivi un importo come 175 o 1.250,50, fino a ${limit}`,
    en: `enter an amount the Italian way, such as 175 or 1.250,50, up to ${limit}`,
  });
}

/** Cents as `typedEuros` reads them back: "1.250,50". */
export function eurosAsTyped(cents: number): string {
  return `${formatNumber(Math.floor(cents / 100), 'it')},${String(cents % 100).padStart(2, '0')}`;
}
