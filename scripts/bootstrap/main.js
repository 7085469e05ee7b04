// What every npm script runs first. It is JavaScript because nothing is installed yet that could run TypeScript.
import { build, staleTargets } from './build.js';
import { undoLinkToClone } from './git-install.js';
import { ensureInstalled, isInstallingHere } from './install.js';
import { removeShrinkwrap, writeShrinkwrap } from './shrinkwrap.js';

const [task = '', ...args] = process.argv.slice(2);

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Bastione needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

if (task === 'prepare') undoLinkToClone();

if (task === 'cli') {
  // The service that `setup` describes runs the build as it finds it.
  const stale = staleTargets(['start', 'setup'].includes(args[0] ?? '') ? ['server', 'client'] : ['server']);
  ensureInstalled({ development: stale.length > 0 });
  build(stale);
  // In this same process, so that signals and the exit status are the command's own.
  process.argv.splice(2, 1);
  await import(new URL('../../dist/server/main.js', import.meta.url).href);
} else if (task === 'postpack') {
  removeShrinkwrap();
} else if (task !== 'prepare' || !isInstallingHere()) {
  ensureInstalled({ development: true });
  if (task !== 'install') build(staleTargets(['server', 'client']));
  if (task === 'prepare' && ['pack', 'publish'].includes(process.env.npm_command ?? '')) writeShrinkwrap();
}
