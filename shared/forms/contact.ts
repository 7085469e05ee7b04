import * as z from 'zod';
import { CONTACT_STATUSES } from '../rules/statuses';
import { checksField } from './checks';
import { clearable, company, line, longText, optional, recordId, senderFields, service, statusChange } from './fields';
import { scopeForm } from './scope';

export const contactForm = z.object({
  ...senderFields,
  company: optional(company),
  service,
  message: optional(longText),
  checks: checksField,
  /** The answers to the questions of the VAPT or AI form. */
  scope: optional(scopeForm),
  /** The campaign page that the form is on. */
  campaignId: optional(recordId),
  /** Its title as the visitor saw it, which counts only if the page has been deleted since. */
  campaignTitle: optional(line(300)),
});
export type ContactForm = z.output<typeof contactForm>;

/** `documentPath` is there when a campaign page offered a PDF. */
export const contactReceipt = z.object({ id: z.string(), documentPath: z.string().optional() });
export type ContactReceipt = z.output<typeof contactReceipt>;

export const contactStatusForm = statusChange(CONTACT_STATUSES, {
  notes: clearable(longText),
});
export type ContactStatusForm = z.output<typeof contactStatusForm>;
