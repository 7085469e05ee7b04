import type { Json } from '@shared/forms/api';
import { positionName } from '@shared/rules/careers';
import type { Language } from '@shared/rules/language';
import type { RequestKind } from '@shared/rules/statuses';
import type { Application, Appointment, Contact, Quote } from '@shared/schema';
import { type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import { api } from '../api';
import { useAdminMessages } from './messages';
import { adminQuery } from './query';
import { useChange } from './use-change';

type Views = { contact: Contact; quote: Quote; appointment: Appointment; application: Application };

export type RequestOf<Kind extends RequestKind = RequestKind> = { [Each in RequestKind]: Json<Views[Each]> }[Kind];

/** Where each kind of request is read, and where it is shown. */
export const INBOXES = {
  contact: { path: '/api/admin/contacts', screen: '/admin/contacts' },
  quote: { path: '/api/admin/soc-quotes', screen: '/admin/quotes' },
  appointment: { path: '/api/admin/appointments', screen: '/admin/appointments' },
  application: { path: '/api/admin/job-applications', screen: '/admin/applications' },
} satisfies Record<RequestKind, unknown>;

export function requestPath(kind: RequestKind, id: string): string {
  return `${INBOXES[kind].path}/${id}`;
}

/** The address of a request's drawer. */
export function requestHref(kind: RequestKind, id: string): string {
  return `${INBOXES[kind].screen}?id=${id}`;
}

export function appliedFor({ position }: { position: string }, language: Language): string {
  return positionName(position, language);
}

export function personHref(id: string): string {
  return `/admin/people/${id}`;
}

export const OFFERS_SCREEN = '/admin/offers';

export function offerHref({ id }: { id: string }): string {
  return `${OFFERS_SCREEN}/${id}`;
}

export function fullName({ firstName, lastName }: { firstName: string; lastName: string }): string {
  return `${firstName} ${lastName}`;
}

/** What a decision about a request rests on. If that has changed since the page read it, the server refuses. */
export function stateOf(request: RequestOf): object {
  return {
    status: request.status,
    ...('outcome' in request && { outcome: request.outcome }),
    ...('appointmentDate' in request && { appointmentDate: request.appointmentDate }),
  };
}

type StatusChange<Kind extends RequestKind> = { status?: RequestOf<Kind>['status'] } & Record<string, unknown>;

/** The one way to change a request's status, with the toasts of its kind. */
export function useStatusChange<Kind extends RequestKind>(
  kind: Kind,
  id: string,
): UseMutationResult<RequestOf<Kind>, Error, StatusChange<Kind>> {
  const { failure, ...success } = useAdminMessages().statusToasts[kind as RequestKind];
  const path = requestPath(kind, id);
  const client = useQueryClient();
  return useChange({
    send(change: StatusChange<Kind>): Promise<RequestOf<Kind>> {
      const shown = client.getQueryData(adminQuery<RequestOf>(path).queryKey);
      return api(`${path}/status`, { method: 'PATCH', body: { expected: shown && stateOf(shown), ...change } });
    },
    updates: path,
    success: () => success,
    failure,
  });
}
