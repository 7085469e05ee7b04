import * as z from 'zod';
import { CONTACT_STATUSES } from '../rules/statuses';
import { clearable, company, longText, optional, senderFields, service, statusChange } from './fields';

export const contactForm = z.object({
  ...senderFields,
  company: optional(company),
  service,
  message: optional(longText),
});
export type ContactForm = z.output<typeof contactForm>;

export const contactStatusForm = statusChange(CONTACT_STATUSES, {
  notes: clearable(longText),
});
export type ContactStatusForm = z.output<typeof contactStatusForm>;
