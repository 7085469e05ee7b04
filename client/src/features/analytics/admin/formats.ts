import { LOCALES } from '@shared/rules/language';
import { formatNumber } from '@shared/rules/numbers';
import { useLanguage } from '@/lib/i18n';

export type Formats = Record<'count' | 'rate' | 'exactRate' | 'duration', (value: number) => string>;

export function useFormats(): Formats {
  const language = useLanguage();
  return {
    count: (value) => formatNumber(value, language),
    rate: (value) => `${formatNumber(value, language, 2)}%`,
    // Always two decimals, so that a column lines up.
    exactRate: (value) => `${value.toLocaleString(LOCALES[language], { minimumFractionDigits: 2 })}%`,
    duration: (seconds) => (seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`),
  };
}
