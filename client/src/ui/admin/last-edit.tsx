import type { ReactNode } from 'react';
import { useAuthorName } from '@/lib/admin/assignment';
import { useAdminMessages } from '@/lib/admin/messages';
import type { RequestOf } from '@/lib/admin/requests';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';

/** Who last changed a request's notes, and when, if that is known. */
export function LastEdit({ request: { notesEditedBy, notesEditedAt } }: { request: RequestOf }): ReactNode {
  const t = useAdminMessages().notes;
  const language = useLanguage();
  const name = useAuthorName()(notesEditedBy);
  if (!name || !notesEditedAt) return null;
  return (
    <p className="text-xs text-muted">
      {t.editedBy(name)} · {formatDate(notesEditedAt, language, 'dateTime')}
    </p>
  );
}
