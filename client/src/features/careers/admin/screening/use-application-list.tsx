import { NONE } from '@shared/rules/screening';
import { type ReactNode, useState } from 'react';
import { appliedFor, type RequestOf } from '@/lib/admin/requests';
import { useScreeningFilter } from '@/lib/admin/screening';
import { useListParams } from '@/lib/admin/use-list-params';
import type { ResponseOf } from '@/lib/contract';
import { useLanguage } from '@/lib/i18n';
import type { ListFilters } from '@/ui/admin/list';
import type { Column } from '@/ui/admin/table';
import { Button } from '@/ui/button';
import { CvButton } from '../cv-button';
import { useCareerAdminMessages } from '../messages';
import { FilterFields } from './filter-fields';
import { useScreeningMessages } from './messages';
import { Passage } from './passage';
import { PositionHeading } from './position-heading';
import { StatusCounts } from './status-counts';
import { OpinionMarks } from './verdict';

type Application = RequestOf<'application'>;
type Row = ResponseOf<'GET', '/api/admin/job-applications'>[number];

type ListParts = {
  columns: Column<Application>[];
  filters: ListFilters;
  /** On a phone the filters fold away behind this button, so that the list starts on the first screen. */
  filterButton: ReactNode;
  mark(application: Application): ReactNode;
};

/** The columns and filters of the list of applications. */
export function useApplicationList(experienceOf: (application: Application) => ReactNode): ListParts {
  const t = useScreeningMessages();
  const words = useCareerAdminMessages().applications;
  const language = useLanguage();
  const values = useScreeningFilter();
  const isOnePosition = values.position !== '' && values.position !== NONE;
  const q = useListParams().q.trim();
  const [isFolded, setFolded] = useState(true);
  const columns: (Column<Row> | false)[] = [
    !isOnePosition && { header: words.position, cell: (row) => appliedFor(row, language), width: 'max-xl:w-32' },
    { header: words.experience, cell: experienceOf, width: 'w-28' },
    {
      header: 'CV',
      width: 'max-xl:w-24',
      cell: (row) => (
        <>
          <CvButton application={row} isCompact />
          {row.cvState && row.cvState !== 'ready' && (
            <p className="-mt-1.5 mb-1 truncate text-xs text-muted">{t.unsearchable}</p>
          )}
        </>
      ),
      card: 'line',
    },
    {
      header: t.opinions.title,
      cell: (row) => <OpinionMarks opinions={row.opinions} />,
      width: 'w-20 xl:w-32',
      card: 'line',
    },
    q !== '' && { header: t.passage, cell: (row) => <Passage row={row} q={q} />, isBelow: true },
  ];
  return {
    columns: columns.filter((column) => column !== false),
    mark: (row: Row) => row.earlierApplications > 0 && <p className="text-xs font-normal text-info">{t.others.mark}</p>,
    filterButton: (
      <Button
        variant="secondary"
        size="sm"
        className="min-h-11! sm:hidden!"
        aria-expanded={!isFolded}
        onClick={() => setFolded(!isFolded)}
      >
        {t.filters.toggle(Object.values(values).filter(Boolean).length)}
      </Button>
    ),
    filters: {
      values,
      above: <PositionHeading />,
      below: (
        <>
          <FilterFields isFolded={isFolded} />
          <StatusCounts isFolded={isFolded && !isOnePosition} />
        </>
      ),
    },
  };
}
