import type { CalendarFailure } from '@shared/rules/busy-calendars';
import { DAY_MS } from '@shared/rules/days';
import { discoverProvider } from '../../features/auth/oidc';
import { FeedError } from '../../features/busy-calendars/feed-error';
import { fetchFeed } from '../../features/busy-calendars/fetch-feed';
import { expandFeed } from '../../features/busy-calendars/service';
import { systemClock } from '../../platform/clock';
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

const FEED_ADVICE: Record<CalendarFailure, [problem: string, mend: string]> = {
  unreachable: ['cannot be reached', 'Check its address in BUSY_CALENDAR_URLS, and this machine’s way out.'],
  refused: ['refuses the address', 'If the private address was reset, put the new one in BUSY_CALENDAR_URLS.'],
  slow: ['is too slow to download', 'Try again later, or publish a smaller calendar.'],
  too_large: ['is too large', 'Publish a smaller calendar.'],
  not_a_calendar: ['is not an iCalendar feed', 'Use the link in iCal or ICS format, not the web page’s.'],
  unknown_zone: ['uses an unknown time zone', 'Give that event a standard time zone.'],
  too_complex: ['has an event that repeats too often', 'Give that event an end, or remove it.'],
};

/** Names only the host, because the rest of the address opens the calendar. */
async function checkCalendar(url: string, name: string): Promise<Finding> {
  const from = systemClock.now().getTime();
  try {
    const spans = await expandFeed({ content: await fetchFeed(url), window: { from, to: from + 30 * DAY_MS } });
    return fine(`${name} is readable. Busy periods in the next 30 days: ${spans.length}.`);
  } catch (error) {
    if (!(error instanceof FeedError)) throw error;
    const [problem, mend] = FEED_ADVICE[error.failure];
    return failure(`${name} ${problem}${error.detail ? ` (${error.detail})` : ''}.`, mend);
  }
}

export async function checkCalendars({ busyCalendarUrls }: Config): Promise<Finding[]> {
  if (busyCalendarUrls.length === 0) return [fine('None is set, so no outside event blocks a slot.')];
  return Promise.all(
    busyCalendarUrls.map((url, index) => checkCalendar(url, `Calendar ${index + 1} (${new URL(url).host})`)),
  );
}
