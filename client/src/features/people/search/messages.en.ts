import type { it } from './messages.it';

export const en: typeof it = {
  label: 'Find a person',
  results: 'People found',
  people: 'Customers and contacts',
  candidates: 'Candidates',
  found: (count) => (count === 1 ? '1 match' : `${count} matches`),
  searching: 'Searching…',
  nobody: 'Nobody matches. Try a name, company, email, phone number or a word from their message.',
  more: 'There are more matches: add a word.',
  failed: 'The search failed. Press Enter to try again.',
};
