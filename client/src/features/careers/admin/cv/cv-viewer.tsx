import type { ReactNode } from 'react';
import type { RequestOf } from '@/lib/admin/requests';
import { EmptyState, ErrorState, LoadingState } from '@/ui/states';
import { CvButton } from '../cv-button';
import { CvSheet } from './cv-sheet';
import { useCvMessages } from './messages';
import { useCv } from './use-cv';

/** Opens an application's CV, once, or says why it can't be read here. */
export function CvViewer({ application }: { application: RequestOf<'application'> }): ReactNode {
  const { cv, error, retry } = useCv(application);
  const t = useCvMessages();
  if (cv && 'text' in cv) return <CvSheet application={application} {...cv} />;
  return (
    <div className="mx-auto w-full max-w-2xl overflow-y-auto p-5">
      {cv && (
        <EmptyState {...t.problems[cv.problem]}>
          <CvButton application={application} />
        </EmptyState>
      )}
      {!cv && (error ? <ErrorState error={error} onRetry={retry} /> : <LoadingState />)}
    </div>
  );
}
