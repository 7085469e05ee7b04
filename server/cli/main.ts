#!/usr/bin/env node
import { parseCount } from '@shared/rules/numbers';
import { Command, InvalidArgumentError } from 'commander';
import { description, version } from '../../package.json' with { type: 'json' };
import { describeFailure } from './failure';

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
  .description('print a single-use link that signs the admin in')
  .action(async () => (await import('./login-link')).loginLink());

program
  .command('demo')
  .description('fill an empty database with a fictional year of visits and requests')
  .option('--visits <N>', 'how many page views', viewCount, 40_000)
  .action(async ({ visits }) => (await import('./demo')).demo(visits));

await program.parseAsync().catch((error: unknown) => {
  console.error(describeFailure(error));
  process.exit(1);
});
