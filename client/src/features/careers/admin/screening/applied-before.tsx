import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { appliedFor } from '@/lib/admin/requests';
import { useListParams } from '@/lib/admin/use-list-params';
import { useLanguage } from '@/lib/i18n';
import { DrawerSection } from '@/ui/admin/details';
import { ApplicationLines } from './application-lines';
import { useScreeningMessages } from './messages';

/** The candidate's other applications. Their links keep the list's filters, and Back returns to this one. */
export function AppliedBefore({ applicationId }: { applicationId: string }): ReactNode {
  const t = useScreeningMessages().others;
  const language = useLanguage();
  const { hrefOf } = useListParams();
  const { data } = useQuery(adminQuery(`/api/admin/job-applications/${applicationId}/others`));
  if (!data?.length) return null;
  return (
    <DrawerSection title={t.title}>
      <ApplicationLines rows={data} nameOf={(row) => appliedFor(row, language)} hrefOf={({ id }) => hrefOf(id)} />
    </DrawerSection>
  );
}
