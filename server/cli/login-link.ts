import { createLoginLink } from '../features/auth/login-links';
import { systemClock } from '../platform/clock';
import { readConfig } from './environment';
import { withDatabase } from './runtime';

export async function loginLink(): Promise<void> {
  const config = readConfig();
  console.log(
    await withDatabase(config, { create: false }, ({ db }) => createLoginLink({ db, config, clock: systemClock })),
  );
}
