import type { it } from './messages.it';

export const en: typeof it = {
  label: { people: 'Find a person', articles: 'Find an article', both: 'Find people and articles' },
  results: 'Matches',
  people: 'Customers and contacts',
  candidates: 'Candidates',
  articles: 'Articles',
  kinds: { article: 'Article', case: 'Case study', campaign: 'Campaign page' },
  untitled: 'Untitled',
  found: (count) => (count === 1 ? '1 match' : `${count} matches`),
  searching: 'Searching…',
  none: {
    people: 'Nobody matches. Try a name, company, email, phone number or a word from their message.',
    articles: 'No article matches. Try a word from its title or summary.',
    both: 'Nothing matches. Try a name, company, email, phone number or a word from a message or a title.',
  },
  more: 'There are more matches: add a word.',
  failed: 'The search failed. Press Enter to try again.',
};
