import { discoverProvider } from '../../features/auth/oidc';
import type { Config } from '../../platform/config';
import { checkMailServer } from '../../platform/mail/smtp';
import { type Finding, failure, fine, networkCause, warning } from './finding';

export async function checkMail({ mail }: Config): Promise<Finding[]> {
  if (!mail) return [warning('No mail server is set, so mail waits in the outbox.', 'Set SMTP_URL and MAIL_FROM.')];
  const { host } = new URL(mail.smtpUrl);
  const problem = await checkMailServer(mail.smtpUrl);
  const mend = 'Check SMTP_URL: smtps:// for port 465, smtp:// for 587 or 25, and a percent-encoded password.';
  return [
    problem ? failure(`${host}: ${problem}`, mend) : fine(`${host} accepts our connection. Mail is from ${mail.from}.`),
  ];
}

export async function checkSignIn({ oidc, adminEmail, publicUrl, mail }: Config): Promise<Finding[]> {
  if (!oidc) return [fine(`${adminEmail} signs in with a link from login-link${mail ? ', or one sent by mail' : ''}.`)];
  const provider = await discoverProvider(oidc).catch(networkCause);
  if (typeof provider === 'string') {
    const mend = 'OIDC_ISSUER must equal the "issuer" in the provider’s /.well-known/openid-configuration.';
    return [failure(`Discovery at ${oidc.issuer} failed: ${provider}.`, `${mend} Until then, use login-link.`)];
  }
  const found = fine(`${adminEmail} signs in through ${oidc.issuer}, which must know ${publicUrl}/api/callback.`);
  const claims = provider.serverMetadata().claims_supported;
  if (oidc.trustEmail || !claims || claims.includes('email_verified')) return [found];
  return [
    found,
    warning(
      'The provider does not list email_verified, and without it every sign-in is refused.',
      'If only you decide its users’ addresses, as in a single-tenant Microsoft Entra, set OIDC_TRUST_EMAIL=true.',
    ),
  ];
}
