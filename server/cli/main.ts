#!/usr/bin/env node
import { parseCount } from '@shared/rules/numbers';
import { Command, InvalidArgumentError, Option } from 'commander';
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
  .command('setup')
  .description('write .env, a systemd unit and a Caddyfile for a public site')
  .option('--domain <name>', 'such as www.example.com')
  .option('--admin-email <address>', 'the owner; with --domain too, nothing is asked')
  .addOption(new Option('--smtp-url <url>', 'smtps://USER:PASSWORD@host:465').env('SMTP_URL'))
  .option('--mail-from <sender>', 'such as "Bastione <info@example.com>" (default: the owner)')
  .addOption(new Option('--backup-s3-url <url>', 'https://KEY:SECRET@host/bucket?region=…').env('BACKUP_S3_URL'))
  .option('--backup-recipients <keys>', 'age public keys (default with a store: a new key, shown once)')
  .option('--backup-dir <dir>', 'where local backups go (default: in the data folder)')
  .option('--data-dir <dir>', 'where the data goes (default for root: /var/lib/bastione)')
  .addOption(new Option('--database-url <url>', 'your own PostgreSQL').env('DATABASE_URL'))
  .option('--port <port>', 'where Bastione listens for Caddy (default: 3000)')
  .option('--cdn-ranges <ranges>', 'the addresses of a CDN in front, separated by spaces')
  .option('--user <name>', 'who runs the service (default: you, or bastione for root)')
  .option('--out <dir>', 'the folder to write to', '.')
  .option('--force', 'update the files that are there, keeping the other lines of .env')
  .option('--skip-checks', 'try neither the mail server nor the store')
  .action(async (flags) => (await import('./setup')).setup(flags));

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
  process.exit(process.exitCode ?? 1);
});
