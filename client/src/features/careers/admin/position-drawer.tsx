import { contractName } from '@shared/rules/careers';
import type { ReactNode } from 'react';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { DrawerSection, Fact, Facts, WrittenText } from '@/ui/admin/details';
import { Drawer } from '@/ui/admin/drawer';
import { Link } from '@/ui/link';
import { type AdminPosition, POSITIONS_PATH } from './api';
import { useCareerAdminMessages } from './messages';
import { PositionActions } from './position-actions';
import { PositionBadge, stateOf } from './position-state';
import { PayWarning } from './position-warnings';
import { PositionApplications } from './screening/awaiting';

function Rows({ title, rows }: { title: string; rows: string[] | null }): ReactNode {
  if (!rows) return null;
  return (
    <DrawerSection title={title}>
      <ul className="list-disc pl-5">
        {[...new Set(rows)].map((row) => (
          <li key={row}>{row}</li>
        ))}
      </ul>
    </DrawerSection>
  );
}

export function PositionDrawer(): ReactNode {
  const { positions: t, fields, lists } = useCareerAdminMessages();
  const language = useLanguage();
  return (
    <Drawer<AdminPosition>
      path={POSITIONS_PATH}
      title={({ title }) => title}
      description={(position) => (
        <span className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <PositionBadge position={position} />
          {t.published(formatDate(position.publishDate, language))}
        </span>
      )}
      footer={(position) => <PositionActions position={position} />}
    >
      {(position) => (
        <>
          <PayWarning advert={position} />
          <PositionApplications positionId={position.id} />
          <Facts>
            {(['department', 'level', 'contractType', 'location', 'ccnl', 'titleEn'] as const).map((name) => (
              <Fact key={name} name={fields[name]}>
                {name === 'contractType' ? contractName(position[name], language) : position[name]}
              </Fact>
            ))}
            <Fact name={t.pay}>{[position.salaryMin, position.salaryMax].filter(Boolean).join(' – ')}</Fact>
            <Fact name={fields.expiryDate}>{position.expiryDate && formatDate(position.expiryDate, language)}</Fact>
            <Fact name={t.publicPage}>
              {stateOf(position) === 'active' && (
                <Link href={`/careers/${position.slug}`} className="link">
                  {t.view}
                </Link>
              )}
            </Fact>
          </Facts>
          <WrittenText title={fields.description} text={position.description} />
          <Rows title={lists.requirements.label} rows={position.requirements} />
          <Rows title={lists.benefits.label} rows={position.benefits} />
        </>
      )}
    </Drawer>
  );
}
