import type { Json } from '@shared/forms/api';
import type { SalesKind } from '@shared/rules/requests';
import { REQUESTS, SALES_KINDS } from '@shared/rules/requests';
import { sourceName } from '@shared/rules/sources';
import type { PersonView } from '@shared/schema';
import type { RequestOf } from '@/lib/admin/requests';
import type { it } from './messages.it';

export type Person = Json<PersonView>;
export type SalesRequest = RequestOf<SalesKind> & { kind: SalesKind };

export const personPath = (id: string): `/api/admin/people/${string}` => `/api/admin/people/${encodeURIComponent(id)}`;

/** Newest first. */
export function requestsOf(person: Person): SalesRequest[] {
  return SALES_KINDS.flatMap((kind) =>
    person[REQUESTS[kind].collection].map((request): SalesRequest => ({ ...request, kind })),
  ).toSorted((a, b) => b.createdAt.localeCompare(a.createdAt));
}

/** Each value once, where it first comes. */
export function distinct(values: (string | null)[], keyOf = (value: string): string => value.toLowerCase()): string[] {
  const given = values.filter((value) => value !== null);
  return given.filter((value, index) => given.findIndex((other) => keyOf(other) === keyOf(value)) === index);
}

/** How a request came, when that is known. A visitor who refused analytics leaves no source. */
export function sourceOf(request: SalesRequest, person: Person, t: typeof it.source): string | null {
  if ('importedAt' in request && request.importedAt) return t.imported;
  const way = person.history.find(({ subjectId, event }) => subjectId === request.id && event === 'received')?.details
    .source;
  if (way === 'hand' || way === 'phone') return t[way];
  const visit = person.sources.find(({ subjectId }) => subjectId === request.id);
  if (!visit) return null;
  const { source, medium, campaign, entryPage } = visit;
  return [sourceName(source) || t.direct, medium, campaign && t.campaign(campaign), t.page(entryPage)]
    .filter(Boolean)
    .join(' · ');
}
