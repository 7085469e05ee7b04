import { MAX_CV_BYTES } from '@shared/rules/limits';
import {
  applicationBulkForm,
  applicationForm,
  applicationReceipt,
  applicationStatusForm,
  applicationView,
  bulkView,
  candidateMessage,
  candidateMessageQuery,
  cvSearchView,
  decisionPlanForm,
  decisionPlanView,
  screeningQuery,
  screeningView,
  undoDecisionForm,
} from '@shared/schema';
import { created, download, json } from '../../http/responses';
import { route } from '../../http/route';
import { requestRoutes } from '../../intake/request-routes';
import { readCv, submitApplication } from './applications';
import { withCvSearch } from './cv-text/search';
import { changeApplication } from './decisions/decide';
import { draftMessage, planDecision } from './decisions/plan';
import { undoDecision } from './decisions/undo';
import { expectedForInterview } from './interviews/reading';
import { withScreening } from './screening';
export const applicationRoutes = [
  route({
    method: 'post',
    path: '/api/job-applications',
    access: 'public',
    summary: 'Apply for a position, or spontaneously, with a CV',
    limited: true,
    body: applicationForm,
    upload: { field: 'cv', maxBytes: MAX_CV_BYTES },
    response: created(applicationReceipt),
    handle: ({ ctx, caller, body, file }) => submitApplication(ctx, caller, body, file),
  }),
  route({
    method: 'patch',
    path: '/api/admin/job-applications/:id/status',
    access: 'hiring',
    summary: 'Change an application’s status or notes, with an optional message to the candidate',
    body: applicationStatusForm,
    response: json(applicationView),
    handle: ({ ctx, params, body }) => changeApplication(ctx, params.id, body),
  }),
  route({
    method: 'get',
    path: '/api/admin/job-applications/:id/cv',
    access: 'hiring',
    summary: 'Download an application’s CV',
    response: download('application/octet-stream'),
    handle: ({ ctx, params }) => readCv(ctx, params.id),
  }),
  route({
    method: 'get',
    path: '/api/admin/job-applications/:id/cv/view',
    access: 'hiring',
    summary: 'Fetch an application’s CV to show it, which the audit log records as read',
    response: download('application/octet-stream'),
    handle: ({ ctx, params }) => readCv(ctx, params.id, 'cv.viewed'),
  }),
  route({
    method: 'get',
    path: '/api/admin/job-applications/:id/message',
    access: 'hiring',
    summary: 'Draft the message that tells the candidate of a status',
    query: candidateMessageQuery,
    response: json(candidateMessage),
    handle: ({ ctx, params, query }) => draftMessage(ctx, params.id, query.status),
  }),
  route({
    method: 'post',
    path: '/api/admin/job-applications/decision-plan',
    access: 'hiring',
    onlyReads: true,
    summary: 'Say whom a decision would write to, with proposed texts and the interviews that it affects',
    body: decisionPlanForm,
    response: json(decisionPlanView),
    handle: ({ ctx, body }) => planDecision(ctx, body),
  }),
  route({
    method: 'post',
    path: '/api/admin/job-applications/undo-decision',
    access: 'hiring',
    summary: 'Take back a decision that was just made, if its mail has not left',
    body: undoDecisionForm,
    response: json(bulkView),
    handle: ({ ctx, caller, body }) => undoDecision(ctx, body, caller.language),
  }),
  ...requestRoutes({
    kind: 'application',
    bulkForm: applicationBulkForm,
    setStatus: changeApplication,
    keptFromDeletion: expectedForInterview,
    list: {
      query: screeningQuery,
      shape: { ...screeningView.shape, ...cvSearchView.shape },
      extend: async ({ db }, rows, q) => withCvSearch(db, await withScreening(db, rows), q),
    },
  }),
];
