import { EXPERIENCE_RANGES } from '@shared/rules/careers';
import { MAX_PAGE_SIZE } from '@shared/rules/limits';
import { NONE, VERDICT_NAMES, VERDICTS } from '@shared/rules/screening';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { firstPageQuery } from '@/lib/admin/query';
import { type ScreeningFilter, useScreeningFilter } from '@/lib/admin/screening';
import { useListParams } from '@/lib/admin/use-list-params';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { SelectField } from '@/ui/field';
import { type AdminPosition, POSITIONS_PATH } from '../api';
import { useCareerAdminMessages } from '../messages';
import { stateOf } from '../position-state';
import { useScreeningMessages } from './messages';

type FieldProps = { name: keyof ScreeningFilter; className: string; children: ReactNode };

function FilterField({ name, className, children }: FieldProps): ReactNode {
  const t = useScreeningMessages().filters;
  const { set } = useListParams();
  return (
    <SelectField
      label={t[name]}
      hideLabel
      className={className}
      value={useScreeningFilter()[name]}
      onChange={({ target }) => set({ [name]: target.value, pages: '' })}
    >
      {children}
    </SelectField>
  );
}

function PositionGroup({ label, positions }: { label: string; positions: AdminPosition[] }): ReactNode {
  if (positions.length === 0) return null;
  return (
    <optgroup label={label}>
      {positions.map(({ id, title, location }) => (
        <option key={id} value={id}>
          {positions.some((other) => other.id !== id && other.title === title) ? `${title} · ${location}` : title}
        </option>
      ))}
    </optgroup>
  );
}

function PositionField(): ReactNode {
  const t = useScreeningMessages().filters;
  const { position } = useScreeningFilter();
  const { data } = useQuery(firstPageQuery<AdminPosition>(POSITIONS_PATH, { limit: MAX_PAGE_SIZE }));
  const rows = data?.rows ?? [];
  const isListed = ['', NONE, ...rows.map(({ id }) => id)].includes(position);
  return (
    <FilterField name="position" className="sm:w-64">
      <option value="">{t.allPositions}</option>
      <option value={NONE}>{t.noPosition}</option>
      {!isListed && <option value={position}>{data ? t.unknownPosition : '…'}</option>}
      <PositionGroup label={t.open} positions={rows.filter((row) => stateOf(row) === 'active')} />
      <PositionGroup label={t.closed} positions={rows.filter((row) => stateOf(row) !== 'active')} />
    </FilterField>
  );
}

export function FilterFields({ isFolded }: { isFolded: boolean }): ReactNode {
  const t = useScreeningMessages().filters;
  const { years } = useCareerAdminMessages().applications;
  const language = useLanguage();
  return (
    <div className={cx('flex gap-2 max-sm:flex-col sm:flex-wrap sm:gap-3', isFolded && 'max-sm:hidden')}>
      <PositionField />
      <FilterField name="experience" className="sm:w-48">
        <option value="">{t.anyExperience}</option>
        {EXPERIENCE_RANGES.map((range) => (
          <option key={range} value={range}>
            {years(range)}
          </option>
        ))}
        <option value={NONE}>{t.noExperience}</option>
      </FilterField>
      <FilterField name="opinion" className="sm:w-52">
        <option value="">{t.anyOpinion}</option>
        <option value={NONE}>{t.noOpinion}</option>
        {VERDICTS.map((verdict) => (
          <option key={verdict} value={verdict}>
            {t.mine(VERDICT_NAMES[verdict][language])}
          </option>
        ))}
      </FilterField>
    </div>
  );
}
