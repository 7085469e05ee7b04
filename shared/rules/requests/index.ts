import type { Language } from '../language';
import { application } from './application';
import { appointment } from './appointment';
import { contact } from './contact';
import type { RequestWords } from './definition';
import { quote } from './quote';

/** The things that a visitor can send. Lists, counts, search, export, people and privacy all follow from this. */
export const REQUESTS = { contact, quote, appointment, application };

export type RequestKind = keyof typeof REQUESTS;
export const REQUEST_KINDS = Object.keys(REQUESTS) as [RequestKind, ...RequestKind[]];

export type SalesKind = {
  [Kind in RequestKind]: (typeof REQUESTS)[Kind]['area'] extends 'sales' ? Kind : never;
}[RequestKind];
export const isRequestKind = (name: unknown): name is RequestKind => REQUEST_KINDS.some((kind) => kind === name);
export const isSalesKind = (kind: RequestKind): kind is SalesKind => REQUESTS[kind].area === 'sales';
export const SALES_KINDS = REQUEST_KINDS.filter(isSalesKind);

export function requestWords(kind: RequestKind, language: Language): RequestWords<string> {
  return REQUESTS[kind].words[language];
}

/** A status in words, the same on screen and in a spreadsheet. */
export function statusName(kind: RequestKind, status: string, language: Language): string {
  const { statuses } = requestWords(kind, language);
  return (Object.hasOwn(statuses, status) && statuses[status]) || status;
}

export function requestTopic(kind: RequestKind, request: object, language: Language): string {
  return REQUESTS[kind].topic(request as never, language);
}

/** The address of a request's drawer. */
export function requestHref(kind: RequestKind, id: string): string {
  return `${REQUESTS[kind].screen}?id=${id}`;
}
