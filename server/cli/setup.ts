import { resolve } from 'node:path';
import { generateKey } from '../features/backup/keys';
import { loadConfig } from '../platform/config';
import { SetupError } from '../platform/setup-error';
import { report } from './progress';
import { type Flags, readAnswers } from './setup/answers';
import { caddyfile } from './setup/caddyfile';
import { envFile } from './setup/env-file';
import { existingFiles, readOld, writeFiles } from './setup/folder';
import { agreeToReplace, interview } from './setup/interview';
import type { Terminal } from './setup/questions';
import { describeService, placeData } from './setup/service';
import { keyNotice, remainingSteps } from './setup/steps';
import { mailProblem, storeProblem } from './setup/trials';
import { unitFile } from './setup/unit';
import type { Variables } from './setup/variables';

/** Does what `interview` does, for a run that can't be asked anything. Answers the secret key, if it made one. */
async function completeAlone(variables: Variables, { skipChecks }: Flags): Promise<string | undefined> {
  const missing = [!variables.PUBLIC_URL && '--domain', !variables.ADMIN_EMAIL && '--admin-email'].filter(Boolean);
  if (missing.length > 0) throw new SetupError(`There is no terminal to ask in, so give ${missing.join(' and ')}.`);
  const key = variables.BACKUP_S3_URL && !variables.BACKUP_RECIPIENTS ? await generateKey() : undefined;
  if (key) variables.BACKUP_RECIPIENTS = key.recipient;
  if (skipChecks) return key?.identity;

  const tried = [variables.SMTP_URL && 'the mail server', variables.BACKUP_S3_URL && 'the store'].filter(Boolean);
  if (tried.length > 0) report(`Trying ${tried.join(' and ')}…`);
  const problems = (await Promise.all([mailProblem(variables), storeProblem(variables)])).filter(Boolean);
  if (problems.length === 0) return key?.identity;
  throw new SetupError([...problems, 'Nothing was written. To go on regardless, add --skip-checks.'].join('\n'));
}

function ownTerminal(): Terminal | null {
  return process.stdin.isTTY && process.stdout.isTTY ? { input: process.stdin, output: process.stdout } : null;
}

/** Writes nothing until every answer is in, and nothing outside `flags.out`. */
export async function setup(flags: Flags, available = ownTerminal()): Promise<void> {
  // Whoever gives both required flags is running a script, even from a terminal.
  const terminal = flags.domain && flags.adminEmail ? null : available;
  const folder = resolve(flags.out);
  const existing = await existingFiles(folder);
  if (existing.length > 0 && !flags.force) {
    const found = `${folder} already has ${existing.join(', ')}.`;
    if (!terminal)
      throw new SetupError(`${found} Nothing was written. Add --force to update, or choose another --out.`);
    await agreeToReplace(found, terminal);
  }

  const oldEnv = await readOld(folder, '.env');
  const { variables, cdnRanges, user } = await readAnswers(flags, folder, oldEnv);
  let unseenKey: string | undefined;
  if (terminal) await interview(variables, flags, terminal);
  else unseenKey = await completeAlone(variables, flags);

  const service = describeService(folder, user);
  const config = loadConfig(placeData(variables, service));
  await writeFiles(folder, existing, {
    '.env': envFile(variables, oldEnv),
    'bastione.service': unitFile(service, config),
    Caddyfile: caddyfile(config, cdnRanges),
  });
  if (unseenKey) console.log(`\n${keyNotice(unseenKey)}`);
  console.log(remainingSteps(service, config, oldEnv !== ''));
}
