import { MAIL_REASONS, type MailReason } from '@shared/rules/mail';
import { discoverProvider } from '../../features/auth/oidc';
import type { Config } from '../../platform/config';
import { tryEnvelope } from '../../platform/mail/smtp';
import { type Finding, failure, fine, networkCause, warning } from './finding';

const MAIL_ADVICE: Partial<Record<MailReason, string>> = {
  password_off: 'Follow “Microsoft 365” in docs/running/mail.md. Mail waits until then.',
  smtp_off: 'In Exchange Online PowerShell: Set-CASMailbox -Identity MAILBOX -SmtpClientAuthenticationDisabled $false',
  oauth_client:
    'MAIL_OAUTH_TOKEN_URL names your tenant, and MAIL_OAUTH_CLIENT_SECRET is the secret’s value, not its ID.',
  oauth_expired: 'It is under App registrations › Certificates & secrets. Restart with the new value.',
  oauth_mailbox:
    'It needs SMTP.SendAsApp with an administrator’s consent, and rights on the mailbox: see docs/running/mail.md.',
  oauth_unreachable: 'Check MAIL_OAUTH_TOKEN_URL, and that this machine may reach it.',
  sender: 'Set MAIL_FROM to an address that the account in SMTP_URL may send as.',
  quota: 'Mail waits, and goes once the limit resets. If this recurs, use an account with a higher limit.',
  blocked: 'Ask the mail provider to allow this machine’s address, and check PUBLIC_URL, whose host we greet with.',
  refused: 'Check ADMIN_EMAIL, and that the account in SMTP_URL may send to it.',
};
export const CONNECTION_ADVICE =
  'Check SMTP_URL: smtps:// for port 465, smtp:// for 587 or 25, and a percent-encoded password.';

export async function checkMail(config: Config): Promise<Finding[]> {
  const { mail, adminEmail } = config;
  if (!mail) return [warning('No mail server is set, so mail waits in the outbox.', 'Set SMTP_URL and MAIL_FROM.')];
  const { host } = new URL(mail.smtpUrl);
  const from = /<(.+)>$/.exec(mail.from)?.[1] ?? mail.from;
  const problem = await tryEnvelope(config, mail.smtpUrl, { from, to: adminEmail });
  if (!problem) return [fine(`${host} accepts our connection, and mail from ${mail.from}.`)];
  const sentence = [MAIL_REASONS[problem.reason].en, problem.serverReply].filter(Boolean).join(' It said: ');
  return [failure(`${host}: ${sentence}`, MAIL_ADVICE[problem.reason] ?? CONNECTION_ADVICE)];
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

export function checkTeam({ oidc, mail }: Config, invited = 0): Finding[] {
  if (invited === 0) return [];
  if (oidc || mail) return [fine(`Invited members (${invited}) sign in the same way.`)];
  return [
    warning(
      `Invited members (${invited}) get no invitation, and can’t ask for a sign-in link.`,
      'Set SMTP_URL, or give each one a link from login-link EMAIL.',
    ),
  ];
}
