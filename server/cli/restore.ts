import { setFlagsFromString } from 'node:v8';
import type { Manifest } from '../features/backup/format';
import { readIdentities } from '../features/backup/keys';
import { inRome } from '../features/backup/messages';
import { type Restored, restoreBackup } from '../features/backup/restore';
import { chooseBackup } from './choose-backup';
import { readConfig } from './environment';
import { occasionally, report } from './progress';
import { withDatabase } from './runtime';
import { backUpBefore } from './safety-backup';

function summary({ createdAt }: Manifest, { rows, heldMail, webhooks, skipped }: Restored): string {
  return [
    `Restored ${rows} rows, as they were on ${inRome(createdAt)}.`,
    '',
    '- Erasures made after that time are undone: repeat each one at the privacy desk.',
    '- The team is as it was then: remove again anyone who has left since.',
    '- Everyone is signed out, and earlier sign-in links no longer work.',
    '- API tokens and calendar addresses no longer work: members make new ones in their account.',
    ...(heldMail > 0
      ? [
          `- Mail that was waiting is held (${heldMail}), since it may have gone. Review it in the admin, at /admin/mail.`,
        ]
      : []),
    ...(webhooks > 0
      ? [
          `- Webhooks are as they were then (${webhooks}), and what was waiting is held. Review them at /admin/settings/webhooks.`,
        ]
      : []),
    ...(skipped.length > 0 ? [`- These tables are not Bastione’s, and were not restored: ${skipped.join(', ')}.`] : []),
  ].join('\n');
}

export type RestoreOptions = { force?: boolean; identity?: string };

export async function restore(file: string | undefined, { force = false, identity }: RestoreOptions): Promise<void> {
  // Decrypting leaves a trail of dead buffers, which V8 frees only when it collects. These make it collect sooner.
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=20');
  const config = readConfig();
  const tell = occasionally();
  if (identity === '-' && process.stdin.isTTY) report('Paste the secret key, and then press Enter and Ctrl-D.');
  const backup = await chooseBackup(config, file, {
    identities: identity === undefined ? [] : await readIdentities(identity),
    onRead: (stage, part) => tell(`  ${stage}: ${Math.floor(part * 100)}%`),
  });
  const restored = await withDatabase(config, { create: true }, ({ pool, clusterDirectory }) => {
    report(`Restoring into ${clusterDirectory ?? 'the database in DATABASE_URL'}…`);
    return restoreBackup(pool, backup, { force, beforeReplacing: (client) => backUpBefore('restore', config, client) });
  }).finally(backup.close);
  console.log(summary(backup.manifest, restored));
}
