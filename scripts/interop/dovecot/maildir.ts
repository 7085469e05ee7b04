import { chownSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { mailOwner, SENT_FOLDER } from './settings';

/** "Sent" is a decoy: an ordinary folder that only has the usual name. */
const FOLDERS = { inbox: '.', sent: SENT_FOLDER, junk: 'Junk', decoy: 'Sent' };
export type Folder = keyof typeof FOLDERS;

/** The mailbox's files. Mail is put there as a delivery agent would, so it also arrives while Dovecot is down. */
export class Maildir {
  private readonly owner = mailOwner();
  private delivered = 0;

  constructor(private readonly root: string) {
    for (const folder of Object.values(FOLDERS)) {
      for (const part of ['.', 'tmp', 'new', 'cur']) {
        mkdirSync(join(root, folder, part), { recursive: true });
        chownSync(join(root, folder, part), this.owner.uid, this.owner.gid);
      }
    }
  }

  /** Answers the message's file. */
  deliver(folder: Folder, source: Buffer | string): string {
    const name = `${1_800_000_000 + ++this.delivered}.interop`;
    const draft = join(this.root, FOLDERS[folder], 'tmp', name);
    writeFileSync(draft, source);
    chownSync(draft, this.owner.uid, this.owner.gid);
    return this.move(draft, folder);
  }

  move(file: string, folder: Folder): string {
    const target = join(this.root, FOLDERS[folder], 'new', basename(file));
    renameSync(file, target);
    return target;
  }

  /** A message leaves `new` once a client opens its folder for writing, and a flag changes its name. */
  untouched(): { count: number; of: number } {
    const names = Object.values(FOLDERS).flatMap((folder) => readdirSync(join(this.root, folder, 'new')));
    return { count: names.filter((name) => name.endsWith('.interop')).length, of: this.delivered };
  }

  uidValidity(): string | undefined {
    return / V(\d+)/.exec(readFileSync(join(this.root, 'dovecot-uidlist'), 'utf8'))?.[1];
  }

  /** What a move to another server does: Dovecot numbers the messages afresh, under a new UIDVALIDITY. */
  loseNumbering(): void {
    const files = readdirSync(this.root, { recursive: true, encoding: 'utf8' });
    for (const file of files.filter((path) => /^dovecot(-uidlist|.*\.index)/.test(basename(path)))) {
      rmSync(join(this.root, file));
    }
  }
}
