import { intro, log, outro } from '@clack/prompts';
import { generateKey } from '../../features/backup/keys';
import { askSmtpUrl, askStoreUrl } from './addresses';
import type { Flags } from './answers';
import { quoted } from './env-file';
import { askText, askWhether, askWhich, stopped, type Terminal } from './questions';
import { keyNotice } from './steps';
import { mailProblem, storeProblem } from './trials';
import { readVariable, type Variables } from './variables';

export async function agreeToReplace(found: string, terminal: Terminal): Promise<void> {
  const question = `${found} Update? Other lines of .env are kept; the other files are rewritten.`;
  if (!(await askWhether(terminal, question, false))) throw stopped();
}

async function askVariable(terminal: Terminal, name: string, message: string, initialValue?: string): Promise<string> {
  const check = (typed: string): unknown => quoted(name, readVariable(name, typed) ?? '');
  return readVariable(name, await askText(terminal, { message, initialValue, check })) ?? '';
}

/** Tries a server, and answers whether the interview can move on. */
async function isSettled(terminal: Terminal, what: string, trial: Promise<string | undefined>): Promise<boolean> {
  log.step(`Trying the ${what}…`, terminal);
  const problem = await trial;
  if (!problem) {
    log.success(`The ${what} works.`, terminal);
    return true;
  }
  log.error(problem, terminal);
  return (await askWhich(terminal, 'What now?', { correct: 'Correct it', keep: 'Keep it as it is' })) === 'keep';
}

async function askMail(variables: Variables, flags: Flags, terminal: Terminal): Promise<void> {
  for (let isGiven = Boolean(flags.smtpUrl); ; isGiven = false) {
    if (!isGiven) variables.SMTP_URL = await askSmtpUrl(terminal, variables.SMTP_URL);
    if (!variables.SMTP_URL) return;
    const sender = variables.MAIL_FROM ?? variables.ADMIN_EMAIL;
    const message = 'Who mail comes from, such as Bastione <info@example.com>';
    if (!isGiven || !flags.mailFrom) variables.MAIL_FROM = await askVariable(terminal, 'MAIL_FROM', message, sender);
    if (flags.skipChecks || (await isSettled(terminal, 'mail server', mailProblem(variables)))) return;
  }
}

async function askStore(variables: Variables, flags: Flags, terminal: Terminal): Promise<void> {
  for (let isGiven = Boolean(flags.backupS3Url); ; isGiven = false) {
    if (!isGiven) variables.BACKUP_S3_URL = await askStoreUrl(terminal, variables.BACKUP_S3_URL);
    if (!variables.BACKUP_S3_URL || flags.skipChecks) return;
    if (await isSettled(terminal, 'store', storeProblem(variables))) return;
  }
}

async function askRecipients(terminal: Terminal, isRequired: boolean): Promise<string | undefined> {
  const choice = await askWhich(terminal, 'The key that opens backups', {
    make: 'Make one now',
    own: 'Use my own age public keys',
    ...(isRequired ? {} : { none: 'None: leave backups unencrypted' }),
  });
  if (choice === 'none') return undefined;
  if (choice === 'own') return askVariable(terminal, 'BACKUP_RECIPIENTS', 'Public keys, separated by spaces');

  const { identity, recipient } = await generateKey();
  // Printed bare, so that a copy takes no frame with it.
  terminal.output.write(`\n${keyNotice(identity)}\n\n`);
  while (!(await askWhether(terminal, 'Have you saved it?', false))) {
    log.warn('Save it first, or stop with Ctrl-C.', terminal);
  }
  return recipient;
}

/** Asks for what the flags left open, and fills it into `variables`. */
export async function interview(variables: Variables, flags: Flags, terminal: Terminal): Promise<void> {
  intro('Putting Bastione on the web', terminal);
  if (!flags.domain) {
    const domain = variables.PUBLIC_URL?.replace('https://', '');
    variables.PUBLIC_URL = await askVariable(terminal, 'PUBLIC_URL', 'Domain, such as www.example.com', domain);
  }
  if (!flags.adminEmail) {
    const message = 'The owner’s e-mail address, for signing in';
    variables.ADMIN_EMAIL = await askVariable(terminal, 'ADMIN_EMAIL', message, variables.ADMIN_EMAIL);
  }
  await askMail(variables, flags, terminal);
  await askStore(variables, flags, terminal);
  // A key in use is never replaced: its owner would hold one that opens no new backup.
  variables.BACKUP_RECIPIENTS ||= await askRecipients(terminal, Boolean(variables.BACKUP_S3_URL));
  outro('That is everything.', terminal);
}
