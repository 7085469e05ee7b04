import type { it } from './messages.it';

export const en: typeof it = {
  title: 'Sales in figures',
  note: 'Before VAT. A deal is worth its first year.',
};
