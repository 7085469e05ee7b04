import { assessNis2 } from '@shared/rules/nis2/assess';
import { nis2Form, nis2View } from '@shared/schema';
import { json } from '../../http/responses';
import { route } from '../../http/route';

export const nis2Routes = [
  route({
    method: 'post',
    path: '/api/checks/nis2',
    access: 'public',
    summary: 'Find out whether NIS2 applies to a firm in Italy. Nothing is stored',
    onlyReads: true,
    body: nis2Form,
    response: json(nis2View),
    handle: ({ body }) => assessNis2(body),
  }),
];
