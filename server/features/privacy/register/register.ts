import { SECTIONS, type Section } from '@shared/rules/privacy';
import { readLogOf } from '../log';
import { ACCOUNT_ENTRIES } from './accounts';
import type { Entry, HeldRow, Personal, Scope } from './entry';
import { MAIL_ENTRIES } from './mail';
import { OFFER_ENTRIES } from './offers';
import { REQUEST_ENTRIES } from './requests';
import { VISIT_ENTRIES } from './visits';

const BY_NETWORK = 'Counts under a keyed hash of a network address, tied to no request and swept within a day.';
const JOB_QUEUE = 'The job queue’s own bookkeeping.';

/**
 * Every table of the database: a test fails on one that is missing. Erasure runs from the top, so mail and offers go
 * while the rows that they are found by still exist.
 */
export const REGISTER: Record<string, Entry> = {
  ...MAIL_ENTRIES,
  ...OFFER_ENTRIES,
  ...REQUEST_ENTRIES,
  ...VISIT_ENTRIES,
  ...ACCOUNT_ENTRIES,
  privacy_requests: {
    copy: { section: 'privacyRequests', read: ({ tx, subject }) => readLogOf(tx, subject.emails) },
    erase: 'The desk closes the open ones, which leaves a keyed hash of the address.',
    expiry: 'Kept, as proof that each request was answered.',
  },

  consent_records: 'Under a random id that only the browser can tie to a person.',
  daily_traffic: 'Totals.',
  real_time_metrics: 'Totals.',
  request_counts: 'Totals.',
  offer_counters: 'The last number of each year.',
  submissions: BY_NETWORK,
  attempts: BY_NETWORK,
  visit_salts: 'Random keys.',
  secrets: 'Random keys.',
  settings: 'The firm’s own data.',
  logos: 'The firm’s own data.',
  job_positions: 'Public adverts.',
  busy_calendars: 'How reading the owner’s calendars went.',
  busy_periods: 'When the owner is busy, and nothing about why.',
  recurring_jobs: JOB_QUEUE,
  'graphile_worker._private_job_queues': JOB_QUEUE,
  'graphile_worker._private_known_crontabs': JOB_QUEUE,
  'graphile_worker._private_tasks': JOB_QUEUE,
  'graphile_worker.migrations': JOB_QUEUE,
  'drizzle.__drizzle_migrations': 'Which migrations have run.',
};

const PERSONAL = Object.values(REGISTER).filter((entry): entry is Personal => typeof entry !== 'string');

export type Held = Record<Section, HeldRow[]>;

export async function readHeld(scope: Scope): Promise<Held> {
  const held = Object.fromEntries(SECTIONS.map((section) => [section, [] as HeldRow[]])) as Held;
  for (const { copy } of PERSONAL) if (typeof copy !== 'string') held[copy.section] = await copy.read(scope);
  return held;
}

export async function eraseHeld(scope: Scope): Promise<void> {
  for (const { erase } of PERSONAL) if (typeof erase !== 'string') await erase(scope);
}
