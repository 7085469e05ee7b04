import type { Language, Localized } from '@shared/rules/language';
import { interviews, jobApplications } from '@shared/schema';
import type { Feature } from '../../../http/feature';
import { isAmong } from '../../../platform/bulk';
import { type CopyPart, idsIn } from '../../../platform/declarations/tables';
import { candidateRoutes } from './candidate-routes';
import type { Interview } from './interview';
import { followApplication } from './invitations';
import { announceDefaultLink } from './mail/announce';
import { sendReminders } from './reminders';
import { interviewRoutes } from './routes';
import { interviewsToDo } from './todo';

const WITH_APPLICATION = 'Goes with its application.';

const STATUS_NAMES: Record<Interview['status'], Localized> = {
  invited: { it: 'Orario da scegliere', en: 'Time to be chosen' },
  scheduled: { it: 'Fissato', en: 'Booked' },
  cancelled: { it: 'Annullato dal candidato', en: 'Cancelled by the candidate' },
  withdrawn: { it: 'Annullato', en: 'Cancelled' },
};

const copy: CopyPart = {
  section: 'interviews',
  labels: {
    startsAt: { it: 'Orario', en: 'Time' },
    minutes: { it: 'Durata in minuti', en: 'Length in minutes' },
    invitedAt: { it: 'Ultimo invito', en: 'Last invited' },
  },
  formats: { status: (status: Interview['status'], language: Language) => STATUS_NAMES[status][language] },
  read({ tx, subject }) {
    const { id, applicationId, status, minutes, startsAt, endsAt, meetingLink, invitedAt, createdAt } = interviews;
    return tx
      .select({ id, applicationId, status, minutes, startsAt, endsAt, meetingLink, invitedAt, createdAt })
      .from(interviews)
      .where(isAmong(applicationId, idsIn(subject, jobApplications)))
      .orderBy(createdAt, id);
  },
};

export const interviewsFeature = {
  tables: [{ table: interviews, merge: WITH_APPLICATION, copy, erase: WITH_APPLICATION, expire: WITH_APPLICATION }],
  routes: [...candidateRoutes, ...interviewRoutes],
  jobs: [sendReminders],
  todo: interviewsToDo,
  on: {
    'request.changed': (tx, ctx, { kind, request }) => kind === 'application' && followApplication(tx, ctx, request),
    'settings.saved': (tx, ctx, { before, after }) => announceDefaultLink(tx, ctx, before, after),
  },
} satisfies Feature;
