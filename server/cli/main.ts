#!/usr/bin/env node
import { parseCount } from '@shared/rules/numbers';
import { Command, InvalidArgumentError } from 'commander';
import { description, version } from '../../package.json' with { type: 'json' };
import { describeFailure } from './failure';
import type { RestoreOptions } from './restore';

function viewCount(text: string): number {
  const count = parseCount(text);
  if (count !== null && count <= 100_000_000) return count;
  throw new InvalidArgumentError('Give a whole number from 0 to 100,000,000.');
}

const program = new Command('bastione')
  .description(description)
  .version(version)
  .showHelpAfterError('Run with --help to see the commands.')
  .addHelpText('after', '\nSettings come from the environment, and from a .env file in the current folder.');

// Each command loads only when chosen, so that --help and small commands answer at once.
program
  .command('start')
  .description('serve the site, creating and migrating its database as needed')
  .action(async () => (await import('./start')).start());

program
  .command('login-link')
  .argument('[email]', 'a member of the team (default: ADMIN_EMAIL)')
  .description('print a single-use link that signs a member of the team in')
  .action(async (email?: string) => (await import('./login-link')).loginLink(email));

program
  .command('demo')
  .description('fill an empty database with a fictional year of visits and requests')
  .option('--visits <N>', 'how many page views', viewCount, 40_000)
  .action(async ({ visits }) => (await import('./demo')).demo(visits));

program
  .command('backup')
  .argument('[file]', 'default: as each night, in BACKUP_DIR and in the store')
  .description('write everything to one file, also while the server runs')
  .action(async (file?: string) => (await import('./backup')).backup(file));

program
  .command('restore')
  .argument('[file]', 'a file, or the name of a copy in the store (default: the newest there)')
  .option('--identity <keyfile>', 'the secret age key of an encrypted backup; - reads it from input')
  .option('--force', 'replace the data that the database holds')
  .description('load a backup into an empty database, with the server stopped')
  .action(async (file: string | undefined, options: RestoreOptions) =>
    (await import('./restore')).restore(file, options),
  );

program
  .command('doctor')
  .description('check the set-up, and say how to mend what is wrong')
  .action(async () => (await import('./doctor')).doctor());

await program.parseAsync().catch((error: unknown) => {
  console.error(describeFailure(error));
  process.exit(1);
});
