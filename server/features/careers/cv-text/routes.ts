import { cvTextView } from '@shared/schema';
import { json } from '../../../http/responses';
import { route } from '../../../http/route';
import { viewCvText } from './texts';

export const cvTextRoutes = [
  route({
    method: 'get',
    path: '/api/admin/job-applications/:id/cv/text',
    access: 'hiring',
    summary: 'Read the text of an application’s CV, or why it has none',
    response: json(cvTextView),
    handle: ({ ctx, params }) => viewCvText(ctx, params.id),
  }),
];
