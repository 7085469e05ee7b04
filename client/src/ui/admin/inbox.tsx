import { fullName } from '@shared/rules/names';
import type { RequestKind } from '@shared/rules/requests';
import { REQUESTS, requestWords } from '@shared/rules/requests';
import type { ReactNode } from 'react';
import { useAssigneeFilter, useAuthorName, useHasTeam } from '@/lib/admin/assignment';
import { useAdminMessages } from '@/lib/admin/messages';
import { type ListedRequest, type RequestOf, requestListPath } from '@/lib/admin/requests';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { AssigneeSelect } from './assignee-select';
import { List, type ListFilters, type ListSlots } from './list';
import type { RowDocument } from './reading-drawer';
import { RequestDrawer, type RequestDrawerProps } from './request-drawer';
import { StatusBadge } from './status';
import type { Column } from './table';

/** What a page can add to an inbox. */
export type InboxSlots<Kind extends RequestKind> = ListSlots<RequestOf<Kind>> &
  Partial<Pick<RequestDrawerProps<Kind>, 'sections' | 'footer'>> & {
    /** Takes the place of the list, as a calendar might. The drawer stays. */
    view?: ReactNode;
  };

type Props<Kind extends RequestKind> = InboxSlots<Kind> &
  RequestDrawerProps<Kind> & {
    label: string;
    searchHint?: string;
    empty: { title: string; description: string };
    /** Between the sender's name and the date. */
    columns: Column<RequestOf<Kind>>[];
    filters?: ListFilters;
    /** Read beside each request, in a drawer that steps through the list. */
    document?: RowDocument<RequestOf<Kind>>;
    mark?(request: RequestOf<Kind>): ReactNode;
  };

/** Under the status, since a column of its own would leave no room for the sender's name. */
function AssigneeName({ request }: { request: ListedRequest }): ReactNode {
  const t = useAdminMessages().assignment;
  const name = useAuthorName()(request.assigneeId);
  if (!name) return null;
  return (
    <p className="mt-0.5 truncate text-xs text-muted max-lg:ml-auto max-lg:max-w-28 max-lg:text-right">
      <span className="sr-only">{t.label}: </span>
      {name}
    </p>
  );
}

/** The list and the drawer of one kind of request. */
export function Inbox<Kind extends RequestKind>(props: Props<Kind>): ReactNode {
  const { kind, columns, facts, content, sections, footer, view, document, ...list } = props;
  const drawer = { kind, facts, content, sections, footer };
  const t = useAdminMessages();
  const language = useLanguage();
  const filterNames = { awaiting: t.list.awaiting, imported: t.list.imported, spam: t.spam.name };
  const filters = Object.fromEntries(REQUESTS[kind].filters.map((filter) => [filter, filterNames[filter]]));
  const [hasTeam, filter] = [useHasTeam(), useAssigneeFilter()];
  return (
    <>
      {view ?? (
        <List<RequestOf<Kind>>
          {...list}
          path={requestListPath(kind)}
          statuses={{ ...requestWords(kind, language).statuses, ...filters }}
          assignee={{ filter, field: hasTeam && <AssigneeSelect /> }}
          drawer={document && ((rows) => <RequestDrawer {...drawer} reading={{ document, list: rows }} />)}
          sortFields={REQUESTS[kind].sortFields}
          columns={[
            { header: t.request.name, cell: fullName, sortsBy: 'lastName' },
            ...columns,
            {
              header: t.request.received,
              sortsBy: 'createdAt',
              cell: ({ createdAt }) => formatDate(createdAt, language, 'dateTime'),
              width: 'w-40',
              isNumeric: true,
              // Two dates on one card would be mistaken for each other.
              card: kind === 'appointment' ? 'hidden' : 'line',
            },
            {
              header: t.list.status,
              sortsBy: 'status',
              cell: (request) => (
                <div className="lg:py-1.5">
                  <StatusBadge kind={kind} request={request} />
                  {hasTeam && <AssigneeName request={request} />}
                </div>
              ),
              width: 'w-44',
              card: 'corner',
            },
          ]}
        />
      )}
      {(view || !document) && (
        <RequestDrawer {...drawer} reading={document && { document, list: { key: '', rows: [] } }} />
      )}
    </>
  );
}
