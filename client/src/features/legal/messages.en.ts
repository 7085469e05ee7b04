import type { it } from './messages.it';

export const en: typeof it = {
  updated: (date) => `Last updated: ${date}`,
  translation: 'This is a courtesy translation. If it differs from the Italian text, the Italian prevails.',
  contents: 'Contents',
};
