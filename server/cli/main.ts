#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../../package.json' with { type: 'json' };
import { describeFailure } from './failure';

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
  .description('print a single-use link that signs the admin in')
  .action(async () => (await import('./login-link')).loginLink());

await program.parseAsync().catch((error: unknown) => {
  console.error(describeFailure(error));
  process.exit(1);
});
