import type { TeamPasskeys } from '@shared/schema';
import { passkeyDomain } from '../../features/auth/passkeys/relying-party';
import type { Config } from '../../platform/config';
import { type Finding, fine, warning } from './finding';

/** Says nothing while nobody has a passkey. */
export function checkPasskeys(config: Config, team?: TeamPasskeys): Finding[] {
  if (config.oidc || !team?.members.some(({ working, outdated }) => working + outdated > 0)) return [];
  const domain = passkeyDomain(config);
  if (!domain) {
    return [warning('No passkey works while PUBLIC_URL is an IP address.', 'Use localhost or a domain in PUBLIC_URL.')];
  }
  const without = team.members.filter(({ working }) => working === 0);
  const stranded = without.filter(({ outdated }) => outdated > 0).map(({ name }) => name);
  const enrolled = `${team.members.length - without.length} of ${team.members.length}`;
  const summary = fine(
    `Passkeys are ${team.required ? 'required' : 'optional'}. Members with one for ${domain}: ${enrolled}.`,
  );
  if (stranded.length === 0) return [summary];
  return [
    summary,
    warning(
      `The passkeys of ${stranded.join(', ')} were made for another domain.`,
      'Check PUBLIC_URL. If the site has moved, each signs in with a link and adds a new one.',
    ),
  ];
}
