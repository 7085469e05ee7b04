import { EXPERIENCE_RANGES } from '@shared/rules/careers';
import type { ReactNode } from 'react';
import { appliedFor, type RequestOf } from '@/lib/admin/requests';
import { useLanguage } from '@/lib/i18n';
import { useWeekParam, WeekSwitch } from '@/ui/admin/calendar/week-switch';
import { WeekView } from '@/ui/admin/calendar/week-view';
import { Fact, WrittenText } from '@/ui/admin/details';
import { Inbox, type InboxSlots } from '@/ui/admin/inbox';
import { type OnChoose, StatusButtons } from '@/ui/admin/status';
import { CvViewer } from './cv/cv-viewer';
import { CvButton } from './cv-button';
import { InterviewPanel } from './interview/interview-panel';
import { useInterviewMessages } from './interview/messages';
import { useCareerAdminMessages } from './messages';
import { AppliedBefore } from './screening/applied-before';
import { Opinions } from './screening/opinions';
import { useApplicationList } from './screening/use-application-list';

const DECISIONS = ['reviewed', 'interview', 'accepted', 'rejected'] as const;

type Props = InboxSlots<'application'> & { onChoose?: OnChoose<'application'> };

export function ApplicationInbox({ onChoose, actions, ...slots }: Props): ReactNode {
  const t = useCareerAdminMessages().applications;
  const language = useLanguage();
  const calendar = useInterviewMessages().week;
  const week = useWeekParam();
  const experienceOf = ({ experience }: RequestOf<'application'>): string | null =>
    experience && EXPERIENCE_RANGES.some((range) => range === experience) ? t.years(experience) : experience;
  const { filterButton, ...list } = useApplicationList(experienceOf);
  return (
    <Inbox
      kind="application"
      label={t.label}
      empty={t.empty}
      searchHint={t.searchHint}
      {...list}
      actions={
        <>
          {filterButton}
          {actions}
          <WeekSwitch label={calendar.name} />
        </>
      }
      document={{ name: 'CV', render: (application) => <CvViewer application={application} /> }}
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
          <InterviewPanel key={application.id} application={application} />
          <Opinions applicationId={application.id} />
          <AppliedBefore applicationId={application.id} />
          <WrittenText title={t.coverLetter} text={application.coverLetter} />
        </>
      )}
      footer={(application) => (
        <StatusButtons kind="application" request={application} statuses={DECISIONS} onChoose={onChoose} />
      )}
      {...slots}
      view={
        week === null ? undefined : (
          <WeekView kind="application" week={week} note={calendar.note} actions={<WeekSwitch />} />
        )
      }
    />
  );
}
