import type { Language } from '../language';
import type { SortField } from '../sorts';

export type RequestWords<Status extends string> = {
  /** One of them, in a person's timeline. */
  one: string;
  /** Their list, in the admin. */
  many: string;
  /** One of them and their section, in a copy of someone's data. */
  inCopy: [one: string, many: string];
  /** The start of an exported file's name. */
  fileName: string;
  statuses: Record<Status, string>;
  overview: { open(count: string): string; recent: string; empty: string };
  statusToast: { title: string; description: string; failure: string };
};

/** What server and browser both know of one kind of request. */
export type RequestDefinition<Status extends string = string> = {
  /** A sales request belongs to a person. A hiring one does not, and is found by its address alone. */
  area: 'sales' | 'hiring';
  path: `/api/admin/${string}`;
  screen: `/admin/${string}`;
  /** Its key on a person's page and in a copy of their data. */
  collection: string;
  /** A new request has the first. */
  statuses: readonly Status[];
  /** What its list can be filtered by, beside the statuses. */
  filters: readonly ('awaiting' | 'imported' | 'spam')[];
  /** Each of these needs an index. */
  sortFields: readonly SortField[];
  /** The columns of the sender's own text, and of the team's notes. */
  messageField: string;
  notesField: string;
  /** What a request is about, in a few words. It takes a row of this kind. */
  topic(request: never, language: Language): string;
  words: Record<Language, RequestWords<Status>>;
};

export const USUAL_SORTS = ['createdAt', 'lastName', 'status'] as const;
