import type { SentChecks } from '@shared/rules/checks';
import type { Nis2Answers } from '@shared/rules/nis2/assess';

const FIRMS: Nis2Answers[] = [
  { activities: ['machinery'], notified: false, staff: 150, turnover: null, balanceSheet: null },
  {
    activities: ['other'],
    notified: false,
    staff: null,
    turnover: null,
    balanceSheet: null,
    groupIt: false,
    supplier: true,
  },
  { activities: ['health'], notified: false, staff: 500, turnover: null, balanceSheet: null },
];

/** Every fourth sender took a check. A firm that writes again gives the same answers. */
export function demoChecks(email: string): SentChecks | null {
  const domain = email.slice(email.indexOf('@') + 1);
  const lot = [...domain].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 16;
  if (lot === FIRMS.length)
    return { email: { domain, verdict: 'spoofable', findings: ['dmarc-missing', 'spf-neutral'] } };
  const nis2 = FIRMS[lot];
  return nis2 ? { nis2 } : null;
}
