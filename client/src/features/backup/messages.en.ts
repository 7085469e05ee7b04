import { BACKUP_DAYS, BACKUP_TIME, BACKUPS_ALWAYS_KEPT } from '@shared/rules/backups';
import type { it } from './messages.it';

export const en: typeof it = {
  title: 'Backups',
  local: 'On the server',
  offSite: 'Off-site copy',
  encryption: 'Encryption',
  states: {
    external: 'Up to whoever runs the server',
    waiting: 'Awaiting the first',
    recent: 'Up to date',
    overdue: 'Overdue',
    failed: 'Failed',
    unreachable: 'Unreachable',
  },
  last: (time) => `Last backup: ${time}.`,
  advice: {
    external:
      'The database is external (DATABASE_URL): the site makes copies by itself once whoever runs the server says where, with BACKUP_S3_URL or BACKUP_DIR.',
    waiting: 'The first backup will arrive this coming night.',
    recent: '',
    overdue: 'More than a day has passed. Ask whoever runs the server to run the doctor command.',
    failed: 'The last try failed. Pass this message on to whoever runs the server:',
    unreachable: 'The store cannot be read just now. If that lasts, pass this message on to whoever runs the server:',
  },
  schedule: `The database, with its requests, CVs, offers and settings, is copied every night at ${BACKUP_TIME} and before any upgrade that changes it. Copies stay for ${BACKUP_DAYS} days, and the newest ${BACKUPS_ALWAYS_KEPT} longer, while they leave the database room. If one is missed, the owners get an email.`,
  off: 'Off',
  on: 'On',
  sameDisk: 'The backups are on the database’s disk, and would be lost with it.',
  noStore: 'Whoever runs the server can send an encrypted copy to an S3 store each night, with BACKUP_S3_URL.',
  encrypted:
    'New backups open only with the secret key, which the site does not know. Keep it in two places away from the server: if it is lost, nobody can recover them.',
  plain:
    'Anyone who gets a backup can read all its data. Whoever runs the server can encrypt them, with BACKUP_RECIPIENTS.',
};
