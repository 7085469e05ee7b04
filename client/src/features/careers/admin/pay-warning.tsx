import { missingPayFacts } from '@shared/rules/careers';
import type { ReactNode } from 'react';
import { Icon } from '@/ui/icon';
import { useCareerAdminMessages } from './messages';

/** It warns, and never stops a position from being saved. */
export function PayWarning({ advert }: { advert: Parameters<typeof missingPayFacts>[0] }): ReactNode {
  const t = useCareerAdminMessages().payWarning;
  const missing = missingPayFacts(advert);
  if (missing.length === 0) return null;
  return (
    <p role="status" className="col-span-full flex gap-3 rounded-panel border border-warning p-3 text-sm">
      <Icon name="alert" className="text-warning" />
      <span>
        <strong>{missing.map((fact) => t[fact]).join(' ')}</strong> {t.rule}
      </span>
    </p>
  );
}
