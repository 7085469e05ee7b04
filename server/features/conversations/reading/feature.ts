import { mailboxCursors, mailboxes } from '@shared/schema';
import type { Feature } from '../../../http/feature';
import { askToLookBack } from './look-back';
import { mailboxRoutes } from './routes';
import { startReading } from './start';

export const mailboxesFeature = {
  tables: [
    { table: mailboxes, notPersonal: 'How reading the firm’s mailboxes is going.' },
    { table: mailboxCursors, notPersonal: 'How far each folder has been read.' },
  ],
  routes: mailboxRoutes,
  start: startReading,
  on: {
    'person.corrected': (tx, ctx, { personId, isMerge, isReaddressed }) =>
      (isMerge || isReaddressed) && askToLookBack(tx, ctx, [personId]),
    'people.imported': (tx, ctx, { ids }) => askToLookBack(tx, ctx, ids),
    'request.changed': (tx, ctx, { request, before }) =>
      before.isSpam &&
      !request.isSpam &&
      askToLookBack(tx, ctx, [('personId' in request && request.personId) || request.id]),
  },
} satisfies Feature;
