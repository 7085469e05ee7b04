/** How long an automatic backup is kept. The privacy page promises it. */
export const BACKUP_DAYS = 30;

/** In Rome. */
export const BACKUP_TIME = '04:30';
