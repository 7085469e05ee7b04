import type { ReactNode } from 'react';
import { ApplicationInbox } from '@/features/careers/admin/application-inbox';
import { useCandidateDialog } from '@/features/mail/admin/use-candidate-dialog';

export function Screen(): ReactNode {
  const { onChoose, dialog } = useCandidateDialog();
  return (
    <>
      <ApplicationInbox onChoose={onChoose} />
      {dialog}
    </>
  );
}
