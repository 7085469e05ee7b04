import { isMessageStatus } from '@shared/rules/mail';
import { type ReactNode, Suspense, useState } from 'react';
import type { OnChoose } from '@/ui/admin/status';
import { CandidateDialog, type Decision } from './candidate-dialog';

/** Makes the status buttons offer a message first, for the statuses and candidates that can have one. */
export function useCandidateDialog(): { onChoose: OnChoose<'application'>; dialog: ReactNode } {
  const [decision, setDecision] = useState<Decision>();
  const [open, setOpen] = useState(false);
  return {
    onChoose({ request, status, change }) {
      if (!isMessageStatus(status) || request.isSpam || request.isDemo) return change();
      setDecision({ application: request, status });
      setOpen(true);
    },
    dialog: decision && (
      <Suspense key={decision.application.id + decision.status}>
        <CandidateDialog {...decision} open={open} onClose={() => setOpen(false)} />
      </Suspense>
    ),
  };
}
