import * as z from 'zod';
import { LANGUAGES } from '../rules/language';
import { PRIVACY_KINDS, SECTIONS } from '../rules/privacy';
import { day, email, optional } from './fields';

export const privacySubjectForm = z.object({ email });

export const privacyExportForm = z.object({ email, language: z.enum(LANGUAGES).optional() });

/** With no day, it arrived today. */
export const privacyRequestForm = z.object({ email, kind: z.enum(PRIVACY_KINDS), receivedOn: optional(day) });
export type PrivacyRequestForm = z.output<typeof privacyRequestForm>;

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
      counts: z.partialRecord(z.enum(SECTIONS), z.number()),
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
  sections: z.array(z.object({ section: z.enum(SECTIONS), records: z.array(heldRecordView) })),
  wonOffers: z.number(),
  upcomingCalls: z.number(),
  openRequests: z.array(privacyRequestView),
});
export type Holdings = z.output<typeof holdingsView>;
