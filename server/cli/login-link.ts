import { tidyEmail } from '@shared/rules/typed-text';
import { createLoginLink } from '../features/auth/login-links';
import { systemClock } from '../platform/clock';
import { findMember } from '../platform/members';
import { SetupError } from '../platform/setup-error';
import { readConfig } from './environment';
import { withDatabase } from './runtime';

export async function loginLink(address?: string): Promise<void> {
  const config = readConfig();
  const email = address === undefined ? config.adminEmail : tidyEmail(address);
  const link = await withDatabase(config, { create: false }, async ({ db }) => {
    if (await findMember(db, config, email)) return createLoginLink({ db, config, clock: systemClock }, { email });
    throw new SetupError(
      `"${email}" is not on the team. An owner can invite them in the admin, under Impostazioni, Team. With no address, the link is for ${config.adminEmail}.`,
    );
  });
  console.log(link);
}
