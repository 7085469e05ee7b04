import { MIB } from '@shared/rules/limits';
import { romeDay, romeTime } from '@shared/rules/rome-time';
import { SetupError } from '../../platform/setup-error';

const FILE_PROBLEMS: Record<string, string> = {
  EACCES: 'this user lacks the permission',
  EPERM: 'this user lacks the permission',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'part of the path is not a folder',
  ENOTDIR: 'part of the path is not a folder',
  EISDIR: 'it is a folder',
  ENOENT: 'there is no such file or folder',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

/** A file system's error as a sentence that starts with `what`. Any other error is answered as it is. */
export function blameFile(error: unknown, what: string): unknown {
  const { code = '', syscall } = error as NodeJS.ErrnoException;
  const isAboutFile = syscall && !/^(ECONN|EPIPE|ETIMEDOUT)/.test(code);
  return isAboutFile ? new SetupError(`${what}: ${FILE_PROBLEMS[code] ?? code}.`) : error;
}

export const inMebibytes = (bytes: number): string => `${Math.max(bytes / MIB, 0.1).toFixed(1)} MiB`;

export const inRome = (instant: Date): string => `${romeDay(instant)} at ${romeTime(instant)}, Rome time`;

export const damaged = (name: string): SetupError =>
  new SetupError(`${name} is truncated or damaged: its checksum is wrong. Copy it again, or use another.`);

export const fromNewer = (name: string, release: string): SetupError =>
  new SetupError(`${name} was written by ${release} of Bastione. Upgrade Bastione, then restore it.`);
