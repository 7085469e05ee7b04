import { setTimeout as sleep } from 'node:timers/promises';
import { ConnectionError } from '../platform/connection/failure';
import { reach } from '../platform/connection/reach';
import { protectionOf } from '../platform/connection/tls';
import { report } from './progress';

// Long enough for a restart or a failover, and for a service manager not to take our exits for a crash loop.
const PATIENCE_SECONDS = 60;
const RETRY_MS = 1000;

/** Returns once DATABASE_URL answers. What waiting can't mend, such as a wrong password, is thrown at once. */
export async function waitForDatabase(databaseUrl: string, onAway: () => void): Promise<void> {
  const deadline = performance.now() + PATIENCE_SECONDS * 1000;
  for (let attempt = 0; ; attempt++) {
    try {
      if (protectionOf(await reach(databaseUrl)) === 'clear') {
        report('The connection to the database is not encrypted. Unless that network is private, turn TLS on there.');
      }
      return;
    } catch (error) {
      if (!(error instanceof ConnectionError && error.mayPass) || performance.now() > deadline) throw error;
      if (attempt === 0) report(`${error.problem}\nTrying again for ${PATIENCE_SECONDS} seconds…`);
      onAway();
    }
    await sleep(RETRY_MS);
  }
}
