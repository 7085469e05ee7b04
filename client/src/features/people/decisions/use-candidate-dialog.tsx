import { isMessageStatus, type MessageStatus } from '@shared/rules/mail';
import { type ReactNode, Suspense, useState } from 'react';
import { type RequestOf, useStatusChange } from '@/lib/admin/requests';
import type { OnChoose } from '@/ui/admin/status';
import { DecisionDialog } from './decision-dialog';

type Choice = { request: RequestOf<'application'>; status: MessageStatus };

function SingleDecision({ request, status, onClose }: Choice & { onClose(): void }): ReactNode {
  const change = useStatusChange('application', request.id);
  // The status as it was when the dialog opened, since a colleague may decide while the message is being written.
  const expected = { status: request.status };
  return (
    <DecisionDialog
      rows={[request]}
      status={status}
      onClose={onClose}
      busy={change.isPending}
      decide={(decision) => change.mutateAsync({ ...decision, status, expected }).then(() => [])}
    />
  );
}

/** Makes the status buttons offer a message first, for the statuses and candidates that can have one. */
export function useCandidateDialog(): { onChoose: OnChoose<'application'>; dialog: ReactNode } {
  const [choice, setChoice] = useState<Choice>();
  return {
    onChoose({ request, status, change }) {
      if (!isMessageStatus(status) || request.isSpam) return change();
      setChoice({ request, status });
    },
    dialog: choice && (
      <Suspense>
        <SingleDecision {...choice} onClose={() => setChoice(undefined)} />
      </Suspense>
    ),
  };
}
