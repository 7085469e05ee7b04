import type { MessageStatus } from '@shared/rules/mail';
import type { RequestOf } from '@/lib/admin/requests';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { formDrafts } from '@/lib/form-drafts';
import { toast, toastStore } from '@/lib/toast';
import { someNames } from './decision-notes';
import { useDecisionMessages } from './messages';

/** Half as long as the mail waits, since the first of many was queued some time before the toast appears. */
const OFFER_MS = 15_000;

/** `rows` are the applications that changed, as they were before. `emails` counts what is about to leave. */
type Made = { status: MessageStatus; rows: RequestOf<'application'>[]; emails: number; draftKey: string };

/** Adds an undo to the toast that reports a decision. Undoing also brings back the text, ready to be corrected. */
export function useUndoOffer(): (made: Made) => void {
  const t = useDecisionMessages();
  const undo = useChange({
    send({ status, rows }: Made) {
      const applications = rows.map((row) => ({ id: row.id, previousStatus: row.status }));
      return api('/api/admin/job-applications/undo-decision', { body: { status, applications } });
    },
    success({ refused = [], kept }, { rows }) {
      if (refused.length === 0) return { title: t.undo.done, description: t.undo.unsent };
      const description = `${someNames(rows.filter(({ id }) => kept.includes(id)))}: ${refused[0]?.message}`;
      return { variant: 'destructive', title: t.undo.refused(refused.length), description };
    },
    failure: t.undo.failure,
  });

  return (made) => {
    const draft = formDrafts.get(made.draftKey);
    formDrafts.delete(made.draftKey);
    const report = toastStore.get()?.toast;
    if (!report || made.rows.length === 0) return;
    function onClick(): void {
      if (draft) formDrafts.set(made.draftKey, draft);
      undo.mutate(made);
    }
    const description = made.emails > 0 ? t.leaves(made.emails) : report.description;
    toast({ ...report, description, durationMs: OFFER_MS, action: { label: t.undo.action, onClick } });
  };
}
