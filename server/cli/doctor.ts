import type { Config } from '../platform/config';
import { checkBackups } from './doctor/backups';
import { checkCalendars } from './doctor/calendars';
import { checkDatabase } from './doctor/database';
import { checkDisk } from './doctor/disk';
import { type Finding, failure, fine, formatSection } from './doctor/finding';
import { checkLaunch } from './doctor/launch';
import { checkMailboxes } from './doctor/mailboxes';
import { checkAddress, checkProxy } from './doctor/network';
import { checkPasskeys } from './doctor/passkeys';
import { checkSendingDomain } from './doctor/sending-domain';
import { checkMail, checkSignIn, checkTeam } from './doctor/services';
import { checkTexts } from './doctor/texts';
import { checkWebhooks } from './doctor/webhooks';
import { readConfig } from './environment';
import { describeFailure } from './failure';

type Section = [title: string, findings: Finding[] | Promise<Finding[]>];

function examine(): Section[] {
  let config: Config;
  try {
    config = readConfig();
  } catch (error) {
    const mend = 'Correct it in the environment or in .env. The other checks need a valid configuration.';
    const problems = describeFailure(error).split('\n');
    return [['Configuration', problems.map((problem) => failure(problem, mend))]];
  }
  const database = checkDatabase(config);
  return [
    ['Configuration', [fine(`Every variable is valid. DATA_DIR is ${config.dataDir}.`)]],
    ['Database', database.then(async ({ findings }) => [...findings, ...(await checkDisk(config))])],
    ['Backups', checkBackups(config)],
    ['Address and proxy', checkAddress(config).then((address) => [address, ...checkProxy(config)])],
    [
      'Sign-in',
      Promise.all([checkSignIn(config), database]).then(([own, { invited, passkeys }]) => [
        ...own,
        ...checkTeam(config, invited),
        ...checkPasskeys(config, passkeys),
      ]),
    ],
    ['Mail', Promise.all([checkMail(config), checkSendingDomain(config)]).then((parts) => parts.flat())],
    ['Mailboxes', checkMailboxes(config)],
    ['Calendars', checkCalendars(config)],
    ['Webhooks', database.then(({ webhooks }) => checkWebhooks(webhooks))],
    [
      'Launch checklist',
      database.then(({ settings, texts }) => [...checkLaunch(settings, config), ...checkTexts(texts)]),
    ],
  ];
}

/** Changes nothing. The checks run together, so that one slow server delays none of the others. */
export async function doctor(): Promise<void> {
  const sections = examine().map(([title, findings]) => ({
    title,
    pending: Promise.resolve(findings).catch((error: unknown) => [
      failure(describeFailure(error), 'Mend that, and run doctor again.'),
    ]),
  }));
  const all: Finding[] = [];
  for (const { title, pending } of sections) {
    const findings = await pending;
    console.log(formatSection(title, findings));
    all.push(...findings);
  }
  const count = (level: Finding['level']): number => all.filter((finding) => finding.level === level).length;
  console.log(`Failures: ${count('FAIL')}. Warnings: ${count('warn')}.`);
  process.exitCode = count('FAIL') > 0 ? 1 : 0;
}
