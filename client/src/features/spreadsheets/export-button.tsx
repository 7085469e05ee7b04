import type { RequestKind } from '@shared/rules/requests';
import { REQUESTS } from '@shared/rules/requests';
import type { ReactNode } from 'react';
import { useAssigneeFilter } from '@/lib/admin/assignment';
import { saveFile } from '@/lib/admin/download';
import { withParams } from '@/lib/admin/query';
import { useScreeningFilter } from '@/lib/admin/screening';
import { useChange } from '@/lib/admin/use-change';
import { useListParams } from '@/lib/admin/use-list-params';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { useSpreadsheetMessages } from './messages';

/** Exports the list on screen, as filtered and sorted. */
export function ExportButton({ kind }: { kind: RequestKind }): ReactNode {
  const t = useSpreadsheetMessages();
  const { q, status, sort } = useListParams();
  const assignee = useAssigneeFilter();
  const screening = useScreeningFilter();
  const save = useChange({
    send: () => saveFile(withParams(`${REQUESTS[kind].path}/export`, { q, status, assignee, sort, ...screening })),
    failure: t.exportFailed,
  });
  return (
    <Button variant="secondary" size="sm" className="min-h-11!" busy={save.isPending} onClick={() => save.mutate()}>
      <Icon name="download" />
      {t.export}
    </Button>
  );
}
