import { formatEuros } from '@shared/rules/numbers';
import { useLanguage } from '@/lib/i18n';
import type { AdminOffer } from './api';
import { useOfferAdminMessages } from './messages';

/** What to look at in a stored draft before sending it. The editor and the send dialog both show these. */
export function useDraftWarnings({ estimateCents, netCents, unprintable }: AdminOffer): string[] {
  const t = useOfferAdminMessages().warnings;
  const language = useLanguage();
  const euros = (cents: number): string => formatEuros(cents, language);
  const warnings: string[] = [];
  if (estimateCents !== null && estimateCents !== netCents) {
    const difference = netCents - estimateCents;
    warnings.push(t.estimate(euros(estimateCents), euros(Math.abs(difference)), difference > 0));
  }
  if (unprintable.length > 0) warnings.push(t.unprintable(unprintable));
  return warnings;
}
