import type { it } from './messages.it';

export const en: typeof it = {
  label: 'SOC quote requests',
  empty: { title: 'No SOC quotes found', description: 'Requests built with the SOC page’s configurator arrive here.' },
  endpoints: 'Endpoints',
  modules: 'Modules',
  requirements: 'Additional requirements',
  yes: 'Yes',
  no: 'No',
  steps: { reviewed: 'Mark as reviewed', quoted: 'Mark as quoted', closed: 'Close the request' },
  undo: (status) => `Back to “${status}”`,
  outcome: 'Outcome (optional)',
  closeEarly: 'Already decided? Close it with its outcome',
};
