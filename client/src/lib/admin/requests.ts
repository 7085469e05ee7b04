import type { Json } from '@shared/forms/api';
import type { Expected } from '@shared/forms/fields';
import { positionName } from '@shared/rules/careers';
import type { Language } from '@shared/rules/language';
import type { RequestKind } from '@shared/rules/requests';
import { REQUESTS, requestWords } from '@shared/rules/requests';
import type { RequestWords } from '@shared/rules/requests/definition';
import type { REQUEST_VIEWS } from '@shared/schema';
import { type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import type * as z from 'zod';
import type { BodyOf, ListPath, RowsPath } from '@/lib/contract';
import { useLanguage } from '@/lib/i18n';
import { api } from '../api';
import { adminKey } from './query';
import { useChange } from './use-change';

export type RequestOf<Kind extends RequestKind = RequestKind> = {
  [Each in RequestKind]: Json<z.output<(typeof REQUEST_VIEWS)[Each]>>;
}[Kind];

/** A row of a list also says whose it is. */
export type ListedRequest<Kind extends RequestKind = RequestKind> = RequestOf<Kind> & { assigneeId?: string | null };

export type RequestPath<Kind extends RequestKind = RequestKind> = `${(typeof REQUESTS)[Kind]['path']}/${string}`;

export function requestPath<Kind extends RequestKind>(kind: Kind, id: string): RequestPath<Kind> {
  return `${REQUESTS[kind].path}/${id}` as RequestPath<Kind>;
}

export function requestListPath<Kind extends RequestKind>(
  kind: Kind,
): ListPath<RequestOf<Kind>> & RowsPath<RequestOf<Kind>> {
  return REQUESTS[kind].path as never;
}

export function useRequestWords(kind: RequestKind): RequestWords<string> {
  return requestWords(kind, useLanguage());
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

/** What a decision about a request rests on. If that has changed since the page read it, the server refuses. */
export function stateOf(request: RequestOf): Expected {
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
  const { failure, ...success } = useRequestWords(kind).statusToast;
  const path = requestPath<RequestKind>(kind, id);
  const client = useQueryClient();
  return useChange({
    send(change: StatusChange<Kind>): Promise<RequestOf<Kind>> {
      const shown = client.getQueryData<RequestOf>(adminKey(path));
      const body = { expected: shown && stateOf(shown), ...change } as BodyOf<'PATCH', `${RequestPath}/status`>;
      return api(`${path}/status`, { method: 'PATCH', body }) as Promise<RequestOf<Kind>>;
    },
    updates: path,
    success: () => success,
    failure,
  });
}
