import type { Feature } from '../http/feature';
import { intake } from '../intake/feature';
import { platform } from '../platform/declarations/platform';
import { analyticsFeature } from './analytics/feature';
import { articlesFeature } from './articles/feature';
import { auditFeature } from './audit/feature';
import { authFeature } from './auth/feature';
import { backupFeature } from './backup/feature';
import { bookingFeature } from './booking/feature';
import { busyCalendarsFeature } from './busy-calendars/feature';
import { calendarFeedFeature } from './calendar-feed/feature';
import { careersFeature } from './careers/feature';
import { interviewsFeature } from './careers/interviews/feature';
import { composerFeature } from './composer/feature';
import { contactFeature } from './contact/feature';
import { contractsFeature } from './contracts/feature';
import { conversationsFeature } from './conversations/feature';
import { mailboxesFeature } from './conversations/reading/feature';
import { customersFeature } from './customers/feature';
import { dealsFeature } from './deals/feature';
import { healthFeature } from './health/feature';
import { historyFeature } from './history/feature';
import { mailFeature } from './mail/feature';
import { mailCheckFeature } from './mail-check/feature';
import { nis2Feature } from './nis2/feature';
import { offersFeature } from './offers/feature';
import { openApiFeature } from './openapi/feature';
import { peopleFeature } from './people/feature';
import { picturesFeature } from './pictures/feature';
import { privacyFeature } from './privacy/feature';
import { proofFeature } from './proof/feature';
import { quotesFeature } from './quotes/feature';
import { salesFiguresFeature } from './sales-figures/feature';
import { settingsFeature } from './settings/feature';
import { signingFeature } from './signing/feature';
import { spreadsheetsFeature } from './spreadsheets/feature';
import { teamFeature } from './team/feature';
import { textsFeature } from './texts/feature';
import { todoFeature } from './todo/feature';
import { tokensFeature } from './tokens/feature';
import { webhooksFeature } from './webhooks/feature';

/** Listeners, erasure and expiry run in this order. Mail is first, so that waiting mail is corrected before more is written. */
export const FEATURES = [
  mailFeature,
  // Before the requests, whose erasure would take a person's messages without noting them.
  conversationsFeature,
  contactFeature,
  quotesFeature,
  bookingFeature,
  careersFeature,
  interviewsFeature,
  customersFeature,
  offersFeature,
  signingFeature,
  dealsFeature,
  contractsFeature,
  composerFeature,
  peopleFeature,
  historyFeature,
  analyticsFeature,
  articlesFeature,
  auditFeature,
  authFeature,
  backupFeature,
  busyCalendarsFeature,
  calendarFeedFeature,
  healthFeature,
  mailboxesFeature,
  mailCheckFeature,
  nis2Feature,
  openApiFeature,
  picturesFeature,
  privacyFeature,
  salesFiguresFeature,
  settingsFeature,
  proofFeature,
  spreadsheetsFeature,
  teamFeature,
  textsFeature,
  todoFeature,
  tokensFeature,
  webhooksFeature,
  intake,
  platform,
] as const satisfies readonly Feature[];
