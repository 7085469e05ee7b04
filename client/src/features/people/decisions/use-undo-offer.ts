import type { MessageStatus } from '@shared/rules/mail';
import { useEffect } from 'react';
import type { RequestOf } from '@/lib/admin/requests';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { formDrafts } from '@/lib/form-drafts';
import { toast, toastStore } from '@/lib/toast';
import { someNames } from './decision-notes';
import { useDecisionMessages } from './messages';

/** Half as long as the mail waits, since the first of many was queued some time before the toast appears. */
const OFFER_MS = 15_000;

/** `rows` are the applications that changed, as they were before. `recipients` are about to be written to. */
type Made = { status: MessageStatus; rows: RequestOf<'application'>[]; recipients: string[]; draftKey: string };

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

  // Over the next decision's dialog, the last one's undo would pass for a way out of this one.
  useEffect(() => {
    const shown = toastStore.get();
    if (shown?.toast?.action) toastStore.set({ id: shown.id + 1 });
  }, []);

  return (made) => {
    const draft = formDrafts.get(made.draftKey);
    formDrafts.delete(made.draftKey);
    const report = toastStore.get()?.toast;
    if (!report || made.rows.length === 0) return;
    function onClick(): void {
      if (draft) formDrafts.set(made.draftKey, draft);
      undo.mutate(made);
    }
    const [first] = made.recipients;
    const description = first ? t.leaves(made.recipients.length, first) : report.description;
    toast({ ...report, description, durationMs: OFFER_MS, action: { label: t.undo.action, onClick } });
  };
}
