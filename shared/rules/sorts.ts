import type { RequestKind } from './statuses';

export type SortField = 'createdAt' | 'lastName' | 'status' | 'appointmentDate' | 'netCents' | 'validUntil';

/** A field of the rows. A minus reverses its order. */
export type Sort = SortField | `-${SortField}`;

export const NEWEST_FIRST = '-createdAt' satisfies Sort;

const REQUEST_SORTS = ['createdAt', 'lastName', 'status'] as const;

/** What each list sorts by. Every one of these has an index. */
export const SORT_FIELDS = {
  contact: REQUEST_SORTS,
  quote: REQUEST_SORTS,
  appointment: [...REQUEST_SORTS, 'appointmentDate'],
  application: REQUEST_SORTS,
  offer: ['createdAt', 'lastName', 'netCents', 'validUntil'],
} as const satisfies Record<RequestKind | 'offer', readonly SortField[]>;

export const sortsOf = (fields: readonly SortField[]): Sort[] =>
  fields.flatMap((field): Sort[] => [field, `-${field}`]);

export const sortField = (sort: Sort): SortField => sort.replace('-', '') as SortField;

export const isReversed = (sort: Sort): boolean => sort.startsWith('-');
