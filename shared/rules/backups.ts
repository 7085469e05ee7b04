/** How long an automatic backup is kept. The privacy page promises it. */
export const BACKUP_DAYS = 30;

/** The newest are kept whatever their age, which a wrong clock can misjudge. */
export const BACKUPS_ALWAYS_KEPT = 7;

/** In Rome. */
export const BACKUP_TIME = '04:30';
