// The names of the backups that Bastione makes by itself, in BACKUP_DIR and in the store. It deletes no others.
import { BACKUP_DAYS, BACKUPS_ALWAYS_KEPT } from '@shared/rules/backups';
import { DAY_MS } from '@shared/rules/days';
import { latestPlausible } from '../../platform/clock';

export type Occasion = 'nightly' | 'manual' | 'before-migration' | 'before-restore';
export type Named = { name: string; madeAt: Date; occasion: string; isEncrypted: boolean; isWhole: boolean };

const OWN_NAME =
  /^bastione-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z-(nightly|manual|before-migration|before-restore)\.backup(\.age)?(\.\w{8}\.partial)?$/;

export const nameFor = (occasion: Occasion, now: Date, isEncrypted: boolean): string =>
  `bastione-${now.toISOString().replace(/:|\.\d+/g, '')}-${occasion}.backup${isEncrypted ? '.age' : ''}`;

/** Those that have one of our names, newest first. The name has the date, since copying changes a file's. */
export function ours<File extends { name: string }>(files: File[]): (File & Named)[] {
  return files
    .flatMap((file) => {
      const [, day, hours, minutes, seconds, occasion, age, partial] = OWN_NAME.exec(file.name) ?? [];
      const madeAt = new Date(`${day}T${hours}:${minutes}:${seconds}Z`);
      if (!occasion || Number.isNaN(madeAt.getTime())) return [];
      return [{ ...file, madeAt, occasion, isEncrypted: Boolean(age), isWhole: !partial }];
    })
    .sort((a, b) => b.madeAt.getTime() - a.madeAt.getTime());
}

/** Those that are dated in the future were made under a wrong clock, so their real age is unknown. */
export function byPlausibility<File extends Named>(files: File[], now: Date): { dated: File[]; misdated: File[] } {
  const whole = files.filter(({ isWhole }) => isWhole);
  const isMisdated = ({ madeAt }: Named): boolean => madeAt > latestPlausible(now);
  return { dated: whole.filter((file) => !isMisdated(file)), misdated: whole.filter(isMisdated) };
}

/** The backups that have had their days, except the newest few, and what a killed process left half written. */
export function expired<File extends Named>(files: File[], now: Date): File[] {
  const newest = byPlausibility(files, now).dated.slice(0, BACKUPS_ALWAYS_KEPT);
  const isOld = ({ madeAt, isWhole }: Named): boolean =>
    now.getTime() - madeAt.getTime() >= (isWhole ? BACKUP_DAYS : 1) * DAY_MS;
  return files.filter((file) => isOld(file) && !newest.includes(file));
}
