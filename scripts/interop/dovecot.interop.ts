import { startScratchCluster } from '../../tests/support/scratch-cluster';
import { crashed } from '../faults/runner';
import type { Check } from './check';
import { crashes } from './dovecot/crashes';
import { envelopes } from './dovecot/envelopes';
import { withOffice } from './dovecot/office';
import { outages, silence } from './dovecot/outages';
import { reading } from './dovecot/reading';
import { dovecotVersion } from './dovecot/server';
import { passwords, tokens } from './dovecot/sign-in';

export const check: Check = {
  description: 'reading a mailbox through crashes, outages and refused sign-ins',
  needs: { 'dovecot-imapd': '/usr/lib/dovecot/imap', openssl: '/usr/bin/openssl' },
  async run() {
    const version = dovecotVersion();
    if (!version.startsWith('2.3.'))
      throw new Error(`The settings are for Dovecot 2.3, as in Debian 12, not ${version}`);
    console.error(`Dovecot ${version}`);
    // Every server that is started adds a handler that stops it.
    process.setMaxListeners(50);
    const cluster = await startScratchCluster();
    // Each has servers of its own, and spends most of its time waiting.
    const stories = [reading, envelopes, crashes, outages, silence, passwords, tokens];
    const findings = await Promise.all(stories.map((story) => withOffice(cluster.templateUrl, story).catch(crashed)));
    await cluster.remove();
    return findings.flat();
  },
};
