import type { ApplicationStatus } from '@shared/rules/statuses';
import type { ReactNode } from 'react';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { StatusBadge } from '@/ui/admin/status';
import { Link } from '@/ui/link';

type Line = { id: string; status: ApplicationStatus; createdAt: string };
type Props<Row> = { rows: Row[]; nameOf(row: Row): string; hrefOf(row: Row): string };

/** A few applications, each a link with its date and status. */
export function ApplicationLines<Row extends Line>({ rows, nameOf, hrefOf }: Props<Row>): ReactNode {
  const language = useLanguage();
  return (
    <ul className="border-t text-sm">
      {rows.map((row) => (
        <li key={row.id} className="flex items-center justify-between gap-3 border-b py-2">
          <span className="flex min-w-0 flex-wrap items-baseline gap-x-3">
            <Link href={hrefOf(row)} className="link min-w-0">
              {nameOf(row)}
            </Link>
            <span className="text-xs text-muted tabular-nums">{formatDate(row.createdAt, language, 'short')}</span>
          </span>
          <StatusBadge kind="application" request={row} />
        </li>
      ))}
    </ul>
  );
}
