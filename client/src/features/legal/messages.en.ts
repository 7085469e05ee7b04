import type { it } from './messages.it';

export const en: typeof it = {
  updated: (date) => `Last updated: ${date}`,
  translation: 'This is a courtesy translation. If it differs from the Italian text, the Italian prevails.',
  contents: 'Contents',
  earlier: 'Earlier versions',
  version: (number) => `Version ${number}`,
  inForce: (since, until) => `In force: ${since === until ? since : `${since} – ${until}`}`,
  replaced: (number) => `You are reading version ${number}, which has been replaced.`,
  storedItems: 'The items stored in the browser are listed in the version in force.',
  current: 'Read the version in force',
};
