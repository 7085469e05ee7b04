import { BACKUP_DAYS, BACKUP_TIME, BACKUPS_ALWAYS_KEPT } from '@shared/rules/backups';
import type { it } from './messages.it';

export const en: typeof it = {
  title: 'Backups',
  states: {
    external: 'Up to whoever runs the server',
    waiting: 'Awaiting the first',
    recent: 'Up to date',
    overdue: 'Overdue',
    failed: 'Failed',
  },
  last: (time) => `Last backup: ${time}.`,
  never: 'There is no automatic backup yet.',
  advice: {
    external:
      'The database is external (DATABASE_URL), so the site makes no copies by itself: whoever runs the server must schedule them, for example with the backup command.',
    waiting: 'The first will be made this coming night.',
    recent: '',
    overdue: 'More than a day has passed. Ask whoever runs the server to run the doctor command.',
    failed: 'The last try failed. Pass this message on to whoever runs the server:',
  },
  schedule: `The database, with its requests, CVs, offers and settings, is copied every night at ${BACKUP_TIME} and before any upgrade that changes it. Copies stay for ${BACKUP_DAYS} days, and the newest ${BACKUPS_ALWAYS_KEPT} in any case, in this folder on the server:`,
  elsewhere: 'A copy on the same disk is lost with the disk: choose another with BACKUP_DIR.',
};
