import { mailboxCursors, mailboxes } from '@shared/schema';
import type { Feature } from '../../../http/feature';

export const mailboxesFeature = {
  tables: [
    { table: mailboxes, notPersonal: 'How reading the firm’s mailboxes is going.' },
    { table: mailboxCursors, notPersonal: 'How far each folder has been read.' },
  ],
} satisfies Feature;
