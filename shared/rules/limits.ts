export const KIB = 1024;
export const MIB = 1024 * KIB;

/** Longest accepted texts, in characters. */
export const MAX_LENGTH = {
  name: 100,
  email: 254,
  phone: 64,
  company: 200,
  title: 150,
  message: 10_000,
  description: 20_000,
  listRow: 300,
  url: 2000,
} as const;

export const MAX_LIST_ROWS = 30;
export const MAX_QUOTE_ENDPOINTS = 100_000;
export const MAX_JSON_BYTES = 256 * KIB;
export const MAX_CV_BYTES = 5 * MIB;
export const MAX_UNPACKED_BYTES = 100 * MIB;
export const MAX_FUTURE_BOOKINGS_PER_EMAIL = 3;
export const PAGE_SIZE = 50;
export const MAX_PAGE_SIZE = 200;
