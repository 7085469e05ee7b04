import { implausiblePay, missingPayFacts } from '@shared/rules/careers';
import type { Day } from '@shared/rules/days';
import { formatEuros } from '@shared/rules/numbers';
import { romeDay } from '@shared/rules/rome-time';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { Icon } from '@/ui/icon';
import { useCareerAdminMessages } from './messages';

/** It warns, and never stops a position from being saved. */
function Warning({ problem, advice }: { problem: string; advice: string }): ReactNode {
  return (
    <p role="status" className="col-span-full flex gap-3 rounded-panel border border-warning p-3 text-sm">
      <Icon name="alert" className="text-warning" />
      <span>
        <strong>{problem}</strong> {advice}
      </span>
    </p>
  );
}

export function PayWarning({ advert }: { advert: Parameters<typeof missingPayFacts>[0] }): ReactNode {
  const t = useCareerAdminMessages().payWarning;
  const language = useLanguage();
  const missing = missingPayFacts(advert);
  const lowCents = implausiblePay(advert);
  return (
    <>
      {lowCents !== null && (
        <Warning problem={t.low(formatEuros(lowCents, language, { short: true }))} advice={t.lowAdvice} />
      )}
      {missing.length > 0 && <Warning problem={missing.map((fact) => t[fact]).join(' ')} advice={t.rule} />}
    </>
  );
}

export function ExpiryWarning({ lastDay }: { lastDay: Day | undefined }): ReactNode {
  const t = useCareerAdminMessages().expiryWarning;
  return lastDay && lastDay < romeDay(new Date()) ? <Warning {...t} /> : null;
}
