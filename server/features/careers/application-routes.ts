import { MAX_CV_BYTES } from '@shared/rules/limits';
import { APPLICATION_STATUSES } from '@shared/rules/statuses';
import {
  applicationForm,
  applicationReceipt,
  applicationStatusForm,
  applicationView,
  candidateMessage,
  candidateMessageQuery,
} from '@shared/schema';
import { created, download, json } from '../../http/answers';
import { type Route, route } from '../../http/route';
import { requestRoutes } from '../../intake/request-routes';
import type { Context } from '../../platform/context';
import { changeApplication, readCv, submitApplication } from './applications';
import { draftMessage } from './candidate-message';

export function applicationRoutes(ctx: Context): Route[] {
  return [
    route({
      method: 'post',
      path: '/api/job-applications',
      summary: 'Apply for a position, or spontaneously, with a CV',
      limited: true,
      body: applicationForm,
      upload: { field: 'cv', maxBytes: MAX_CV_BYTES },
      answer: created(applicationReceipt),
      handle: ({ caller, body, file }) => submitApplication(ctx, caller, body, file),
    }),
    route({
      method: 'patch',
      path: '/api/admin/job-applications/:id/status',
      summary: 'Change an application’s status or notes, with an optional message to the candidate',
      body: applicationStatusForm,
      answer: json(applicationView),
      handle: ({ params, body }) => changeApplication(ctx, params.id, body),
    }),
    route({
      method: 'get',
      path: '/api/admin/job-applications/:id/cv',
      summary: 'Download an application’s CV',
      answer: download('application/octet-stream'),
      handle: ({ params }) => readCv(ctx, params.id),
    }),
    route({
      method: 'get',
      path: '/api/admin/job-applications/:id/message',
      summary: 'Draft the message that tells the candidate of a status',
      query: candidateMessageQuery,
      answer: json(candidateMessage),
      handle: ({ params, query }) => draftMessage(ctx, params.id, query.status),
    }),
    ...requestRoutes(ctx, {
      kind: 'application',
      path: '/api/admin/job-applications',
      statuses: APPLICATION_STATUSES,
      view: applicationView,
      setStatus: (id, change) => changeApplication(ctx, id, change),
    }),
  ];
}
