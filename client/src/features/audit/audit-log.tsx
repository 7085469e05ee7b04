import type { Json } from '@shared/forms/api';
import { AUDIT_ACTIONS, AUDIT_MONTHS } from '@shared/rules/audit';
import { requestWords } from '@shared/rules/requests';
import { ROLE_NAMES } from '@shared/rules/role-words';
import type { AuditEntry } from '@shared/schema';
import type { ReactNode } from 'react';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { List } from '@/ui/admin/list';
import { useAuditMessages } from './messages';

type Entry = Json<AuditEntry>;

function Activity({ entry: { action, details, colleagueName, recordIds, href } }: { entry: Entry }): ReactNode {
  const t = useAuditMessages();
  const language = useLanguage();
  const { method, role, formerRole, requestKind, section = '', name = '', readOnly = false } = details;
  const sentence = t.actions[action]({
    method: method ? t.methods[method] : '',
    colleague: colleagueName ?? '',
    role: role ? ROLE_NAMES[role][language] : '',
    formerRole: formerRole ? ROLE_NAMES[formerRole][language] : '',
    section: t.sections[section] ?? section,
    page: details.pageName?.[language] ?? '',
    list: requestKind ? requestWords(requestKind, language).many : '',
    count: recordIds.length,
    name,
    readOnly,
  });
  return (
    <span className="block wrap-anywhere whitespace-normal font-normal lg:py-1">
      <span className={href ? 'link' : undefined}>{sentence}</span>
      {AUDIT_ACTIONS[action] === 'cv' && !href && <span className="text-muted"> ({t.gone})</span>}
    </span>
  );
}

function Who({ entry: { memberName, tokenName } }: { entry: Entry }): ReactNode {
  const t = useAuditMessages();
  return (
    <span className="block wrap-anywhere whitespace-normal lg:py-1.5">
      {memberName ?? t.system}
      {tokenName && <span className="text-muted lg:block lg:text-xs"> {t.withToken(tokenName)}</span>}
    </span>
  );
}

export function AuditLog(): ReactNode {
  const t = useAuditMessages();
  const language = useLanguage();
  return (
    <>
      <p className="mb-6 max-w-prose text-base text-muted">{t.intro(AUDIT_MONTHS)}</p>
      <List<Entry>
        path="/api/admin/audit"
        label={t.title}
        statuses={t.kinds}
        filterWords={t.filter}
        searchHint={t.searchHint}
        empty={t.empty}
        hrefOf={({ href }) => href}
        columns={[
          { header: t.what, cell: (entry) => <Activity entry={entry} /> },
          { header: t.who, cell: (entry) => <Who entry={entry} />, width: 'w-64' },
          {
            header: t.when,
            cell: ({ createdAt }) => formatDate(createdAt, language, 'dateTime'),
            width: 'w-40',
            isNumeric: true,
          },
        ]}
      />
    </>
  );
}
