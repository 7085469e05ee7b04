import type { it } from './messages.it';

export const en: typeof it = {
  counts: 'Totals',
  all: 'See all',
};
