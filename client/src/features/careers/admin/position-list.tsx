import { contractName } from '@shared/rules/careers';
import { JOB_FEED_PATH } from '@shared/rules/screening';
import type { PositionTally } from '@shared/schema';
import { type ReactNode, useState } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { useSite } from '@/lib/site';
import { List } from '@/ui/admin/list';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { type AdminPosition, POSITIONS_PATH } from './api';
import { useCareerAdminMessages } from './messages';
import { PositionDialog } from './position-dialog';
import { PositionDrawer } from './position-drawer';
import { PositionBadge } from './position-state';
import { useScreeningMessages } from './screening/messages';
import { Tally } from './screening/position-tally';

export function PositionList(): ReactNode {
  const { positions: t, fields } = useCareerAdminMessages();
  const { list } = useAdminMessages();
  const { awaiting, feed } = useScreeningMessages();
  const feedUrl = useSite().publicUrl + JOB_FEED_PATH;
  const language = useLanguage();
  const [isCreating, setCreating] = useState(false);
  return (
    <>
      <List<AdminPosition & PositionTally>
        path={POSITIONS_PATH}
        label={t.label}
        statuses={t.filter}
        empty={t.empty}
        searchHint={t.searchHint}
        actions={
          <Button onClick={() => setCreating(true)}>
            <Icon name="plus" />
            {t.create}
          </Button>
        }
        columns={[
          { header: fields.title, cell: ({ title }) => title, width: 'w-1/4' },
          { header: fields.department, cell: ({ department }) => department },
          { header: fields.contractType, cell: ({ contractType }) => contractName(contractType, language) },
          { header: fields.location, cell: ({ location }) => location },
          {
            header: fields.expiryDate,
            cell: ({ expiryDate }) => expiryDate && formatDate(expiryDate, language, 'short'),
            isNumeric: true,
            card: 'hidden',
          },
          { header: awaiting.column, cell: (row) => <Tally position={row} />, width: 'w-36', card: 'line' },
          { header: list.status, cell: (row) => <PositionBadge position={row} />, width: 'w-36', card: 'corner' },
        ]}
      />
      <p className="mt-6 text-sm text-muted">
        {feed}{' '}
        <a href={feedUrl} className="link wrap-anywhere">
          {feedUrl}
        </a>
      </p>
      <PositionDrawer />
      <PositionDialog open={isCreating} onOpenChange={setCreating} />
    </>
  );
}
