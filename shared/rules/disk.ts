import type { Language, Localized } from './language';
import { MIB } from './limits';

const GIB = 1024 * MIB;

/** In bytes. `free` is what an ordinary user, as PostgreSQL's is, can still write. */
export type Space = { free: number; total: number };

/** PostgreSQL's log alone can grow by 1 GiB. On a small disk, which never has twice that free, a fifth is the mark. */
export const isRunningLow = ({ free, total }: Space): boolean => free < Math.min(2 * GIB, total / 5);

export function formatSpace(bytes: number, language: Language): string {
  return bytes < GIB
    ? `${Math.floor(bytes / MIB)} MB`
    : `${(bytes / GIB).toLocaleString(language, { maximumFractionDigits: 1 })} GB`;
}

/** The same warning in the admin and in the mail. */
export function lowDiskWords({ free, total }: Space, language: Language): { title: string; text: string } {
  const [left, all] = [formatSpace(free, language), formatSpace(total, language)];
  const title: Localized = { it: 'Il disco del server è quasi pieno', en: 'The server’s disk is nearly full' };
  const text: Localized = {
    it: `Spazio libero: ${left} su ${all}. A disco pieno il sito non può più ricevere richieste: chiedi a chi gestisce il server di liberare spazio o di ingrandirlo.`,
    en: `Free space: ${left} of ${all}. Once it is full the site can take no more requests: ask whoever runs the server to make room or enlarge it.`,
  };
  return { title: title[language], text: text[language] };
}
