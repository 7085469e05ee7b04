import type { RequestKind } from '../rules/requests';
import { appointments, appointmentView } from './appointments';
import { applicationView, jobApplications } from './careers';
import { contactRequests, contactView } from './contacts';
import { quoteView, socQuotes } from './quotes';

export * from './appointments';
export * from './careers';
export * from './contacts';
export * from './quotes';

export const REQUEST_TABLES = {
  contact: contactRequests,
  quote: socQuotes,
  appointment: appointments,
  application: jobApplications,
} satisfies Record<RequestKind, unknown>;

/** The shape in which each kind of row leaves the server. */
export const REQUEST_VIEWS = {
  contact: contactView,
  quote: quoteView,
  appointment: appointmentView,
  application: applicationView,
} satisfies Record<RequestKind, unknown>;
