import * as z from 'zod';
import { LANGUAGES } from '../rules/language';
import { PRIVACY_KINDS, SECTIONS } from '../rules/privacy';
import { day, email, optional } from './fields';

export const privacySubjectForm = z.object({ email });

/** `limit` keeps only so many of each section's newest records. */
export const privacyLookupForm = z.object({ email, limit: z.int().min(1).max(1000).optional() });
export type PrivacyLookupForm = z.output<typeof privacyLookupForm>;

/** Those of the person's former addresses to treat as theirs too. */
const formerEmails = z.array(email).max(100).optional();

export const privacyExportForm = z.object({ email, formerEmails, language: z.enum(LANGUAGES).optional() });
export type PrivacyExportForm = z.output<typeof privacyExportForm>;

export const privacyErasureForm = z.object({ email, formerEmails });
export type PrivacyErasureForm = z.output<typeof privacyErasureForm>;

/** With no day, it arrived today. */
export const privacyRequestForm = z.object({ email, kind: z.enum(PRIVACY_KINDS), receivedOn: optional(day) });
export type PrivacyRequestForm = z.output<typeof privacyRequestForm>;

const countsView = z.partialRecord(z.enum(SECTIONS), z.number());

export const privacyRequestView = z.object({
  id: z.string(),
  kind: z.enum(PRIVACY_KINDS),
  email: z.string().nullable(),
  receivedOn: z.string(),
  dueOn: z.string(),
  doneAt: z.date().nullable(),
  outcome: z
    .object({
      language: z.enum(LANGUAGES),
      counts: countsView,
      keptOffers: z.number(),
      cancelledCalls: z.number(),
    })
    .nullable(),
});
export type PrivacyRequest = z.output<typeof privacyRequestView>;

const heldRecordView = z.object({
  /** Where the admin shows it. */
  href: z.string().nullable(),
  fields: z.array(z.object({ label: z.string(), value: z.string() })),
});
export type HeldRecord = z.output<typeof heldRecordView>;

/** All that is held on an address, in words. */
export const holdingsView = z.object({
  email: z.string(),
  name: z.string().nullable(),
  sections: z.array(z.object({ section: z.enum(SECTIONS), total: z.number(), records: z.array(heldRecordView) })),
  wonOffers: z.number(),
  runningContracts: z.number(),
  upcomingCalls: z.number(),
  openRequests: z.array(privacyRequestView),
  /** Addresses that were corrected or merged into this one, and hold something that `sections` leaves out. */
  formerAddresses: z.array(z.object({ email: z.string(), name: z.string().nullable(), counts: countsView })),
  /** What this address was corrected or merged into. */
  laterAddresses: z.array(z.string()),
});
export type Holdings = z.output<typeof holdingsView>;
