import type { Application, ApplicationStatusForm } from '@shared/schema';
import type { Selection } from '../../../intake/request-routes';
import { changeRequest } from '../../../intake/triage';
import type { Context } from '../../../platform/context';
import { AppError } from '../../../platform/errors';
import { supersedeMail } from '../../../platform/mail/outbox';
import { checkNotStale } from '../../../platform/stale-edit';
import { CANDIDATE_MESSAGE } from '../mails';
import { settleInterview } from './booked';
import { tellCandidate } from './message';

/** Setting the status that an application already has does nothing, which is why asking twice writes once. */
export function changeApplication(
  ctx: Context,
  id: string,
  form: ApplicationStatusForm,
  selection: Selection = { ids: [id] },
): Promise<Application> {
  const { status, notes, expected } = form;
  const change = { status, notes };
  return changeRequest(ctx, 'application', id, async (application, tx, now) => {
    checkNotStale(application, expected, change);
    if (!status || status === application.status) return change;
    if (status === 'new') {
      throw new AppError('conflict', {
        it: 'Una candidatura già esaminata non può tornare nuova.',
        en: 'An application that has been looked at can’t become new again.',
      });
    }
    // A message about the old status that has not gone would no longer be true.
    await supersedeMail(tx, id, [CANDIDATE_MESSAGE], now);
    if (status === 'rejected') await settleInterview(tx, ctx, id, form.cancelInterview);
    await tellCandidate(tx, ctx, application, form, selection);
    return change;
  });
}
