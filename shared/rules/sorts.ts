export type SortField = 'createdAt' | 'lastName' | 'status' | 'appointmentDate' | 'netCents' | 'validUntil' | 'endDate';

/** A field of the rows. A minus reverses its order. */
export type Sort = SortField | `-${SortField}`;

export const NEWEST_FIRST = '-createdAt' satisfies Sort;

/** Every one of these has an index. */
export const OFFER_SORTS: SortField[] = ['createdAt', 'lastName', 'netCents', 'validUntil'];
export const CONTRACT_SORTS: SortField[] = ['createdAt', 'endDate'];

export const sortsOf = (fields: readonly SortField[]): Sort[] =>
  fields.flatMap((field): Sort[] => [field, `-${field}`]);

export const sortField = (sort: Sort): SortField => sort.replace('-', '') as SortField;

export const isReversed = (sort: Sort): boolean => sort.startsWith('-');
