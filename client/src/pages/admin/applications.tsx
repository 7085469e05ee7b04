import type { ReactNode } from 'react';
import { ApplicationInbox } from '@/features/careers/admin/application-inbox';
import { RequestConversation } from '@/features/conversations/request-conversation';
import { useCandidateDialog } from '@/features/people/decisions/use-candidate-dialog';
import { useSelection } from '@/features/people/lists/use-selection';
import { ExportButton } from '@/features/spreadsheets/export-button';

export function Screen(): ReactNode {
  const selection = useSelection('application');
  const { onChoose, dialog } = useCandidateDialog();
  return (
    <>
      <ApplicationInbox
        {...selection}
        actions={<ExportButton kind="application" />}
        onChoose={onChoose}
        sections={(request) => <RequestConversation request={request} />}
      />
      {dialog}
    </>
  );
}
