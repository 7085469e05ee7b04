import { formatNumber } from '@shared/rules/numbers';
import type { PositionTally } from '@shared/schema';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { Link } from '@/ui/link';
import type { AdminPosition } from '../api';
import { stateOf } from '../position-state';
import { applicationsHref } from './links';
import { useScreeningMessages } from './messages';

/** Leads to a position's applications. Those that a closed position has left undecided stand out. */
export function Tally({ position }: { position: AdminPosition & PositionTally }): ReactNode {
  const t = useScreeningMessages().awaiting;
  const language = useLanguage();
  const { id, applications, awaiting } = position;
  return (
    <span className="flex flex-wrap items-baseline gap-x-3 tabular-nums lg:flex-col lg:py-1">
      <Link href={applicationsHref({ position: id })} className="link -outline-offset-2 max-lg:py-1.5">
        {t.total(formatNumber(applications, language), applications === 1)}
      </Link>
      {awaiting > 0 && (
        <span className={`text-xs ${stateOf(position) === 'active' ? 'text-muted' : 'text-warning'}`}>
          {t.short(formatNumber(awaiting, language))}
        </span>
      )}
    </span>
  );
}
