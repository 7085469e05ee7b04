import { createLoginLink } from '../features/auth/login-links';
import type { Context } from '../platform/context';
import { IS_CHECKOUT } from '../platform/paths';

async function howToSignIn(ctx: Context): Promise<string> {
  const { oidc, publicUrl, adminEmail } = ctx.config;
  // A link would bypass the provider's second factor.
  if (oidc) return `${publicUrl}/admin, as ${adminEmail} through ${new URL(oidc.issuer).host}`;

  const command = IS_CHECKOUT ? 'npm run -s cli -- login-link' : 'bastione login-link';
  // Output that is not a terminal ends up in a log, which is no place for a token.
  if (!process.stdout.isTTY) return `run "${command}" and open the link that it prints`;
  return `${await createLoginLink(ctx)}\n            Works once, for 15 minutes. For another: ${command}`;
}

export async function banner(ctx: Context, clusterDirectory: string | null): Promise<string> {
  const { publicUrl, isLocal, host, port, dataDir } = ctx.config;
  return [
    '',
    `Bastione is running at ${publicUrl}${isLocal ? '' : ` (listening on ${host}:${port})`}`,
    '',
    `  Sign in   ${await howToSignIn(ctx)}`,
    `  DATA_DIR  ${dataDir}`,
    `  Database  ${clusterDirectory ? `private PostgreSQL in ${clusterDirectory}` : 'the one in DATABASE_URL'}`,
    ...(process.stdout.isTTY ? ['  Stop      Ctrl-C'] : []),
    '',
  ].join('\n');
}
