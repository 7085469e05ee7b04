import { EXPERIENCE_RANGES } from '@shared/rules/careers';
import type { ReactNode } from 'react';
import { appliedFor, type RequestOf } from '@/lib/admin/requests';
import { useLanguage } from '@/lib/i18n';
import { Fact, WrittenText } from '@/ui/admin/details';
import { Inbox, type InboxSlots } from '@/ui/admin/inbox';
import { type OnChoose, StatusButtons } from '@/ui/admin/status';
import { CvButton } from './cv-button';
import { useCareerAdminMessages } from './messages';

const DECISIONS = ['reviewed', 'interview', 'accepted', 'rejected'] as const;

type Props = InboxSlots<'application'> & { onChoose?: OnChoose<'application'> };

export function ApplicationInbox({ onChoose, ...slots }: Props): ReactNode {
  const t = useCareerAdminMessages().applications;
  const language = useLanguage();
  const experienceOf = ({ experience }: RequestOf<'application'>): string | null =>
    experience && EXPERIENCE_RANGES.some((range) => range === experience) ? t.years(experience) : experience;
  return (
    <Inbox
      kind="application"
      label={t.label}
      empty={t.empty}
      searchHint={t.searchHint}
      columns={[
        { header: t.position, cell: (application) => appliedFor(application, language) },
        { header: t.experience, cell: experienceOf, width: 'w-28' },
        { header: 'CV', cell: (application) => <CvButton application={application} isCompact />, card: 'line' },
      ]}
      facts={(application) => (
        <>
          <Fact name={t.position}>
            {appliedFor(application, language)}
            {application.positionClosed && <span className="block text-warning">{t.positionClosed}</span>}
          </Fact>
          <Fact name={t.experience}>{experienceOf(application)}</Fact>
        </>
      )}
      content={(application) => (
        <>
          <CvButton application={application} />
          <WrittenText title={t.coverLetter} text={application.coverLetter} />
        </>
      )}
      footer={(application) => (
        <StatusButtons kind="application" request={application} statuses={DECISIONS} onChoose={onChoose} />
      )}
      {...slots}
    />
  );
}
