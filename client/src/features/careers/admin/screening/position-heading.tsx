import { NONE } from '@shared/rules/screening';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { rowQuery } from '@/lib/admin/query';
import { useScreeningFilter } from '@/lib/admin/screening';
import { Link } from '@/ui/link';
import { type AdminPosition, POSITIONS_PATH } from '../api';
import { PositionBadge } from '../position-state';
import { useScreeningMessages } from './messages';

/** Names the position that the list is about, if it is about one. */
export function PositionHeading(): ReactNode {
  const t = useScreeningMessages().heading;
  const { position: id } = useScreeningFilter();
  const { data: position, isError } = useQuery({
    ...rowQuery<AdminPosition>(POSITIONS_PATH, id),
    enabled: id !== '' && id !== NONE,
  });
  if (!position || isError) return null;
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
      <h2 className="type-h3 min-w-0">{position.title}</h2>
      <PositionBadge position={position} />
      <Link href={`/admin/positions?id=${id}`} className="link text-sm sm:ml-auto">
        {t.details}
      </Link>
    </div>
  );
}
