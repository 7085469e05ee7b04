import type { ReactNode } from 'react';
import { ApplicationInbox } from '@/features/careers/admin/application-inbox';
import { useCandidateDialog } from '@/features/mail/admin/use-candidate-dialog';
import { ExportButton } from '@/features/spreadsheets/export-button';

export function Screen(): ReactNode {
  const { onChoose, dialog } = useCandidateDialog();
  return (
    <>
      <ApplicationInbox actions={<ExportButton kind="application" />} onChoose={onChoose} />
      {dialog}
    </>
  );
}
