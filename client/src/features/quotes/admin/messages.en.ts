import type { it } from './messages.it';

export const en: typeof it = {
  label: 'SOC quote requests',
  empty: { title: 'No SOC quotes found', description: 'Requests built with the SOC page’s configurator arrive here.' },
  endpoints: 'Endpoints',
  estimate: 'Site’s estimate',
  firstYear: (amount) => `${amount} for the first year, excluding VAT`,
  modules: 'Modules',
  requirements: 'Additional requirements',
  yes: 'Yes',
  no: 'No',
  steps: { reviewed: 'Mark as reviewed', quoted: 'Mark as quoted', closed: 'Close the request' },
  undo: (status) => `Back to “${status}”`,
  outcome: 'Outcome (optional)',
  keep: 'Leave it as it is',
  undoOutcome: {
    open: 'Undo the outcome',
    question: (outcome, status) => ({
      title: `Undo the outcome “${outcome}”?`,
      description: `The request goes back to “${status}”. If it has an offer, the customer can again accept or decline it while it is valid.`,
      confirmLabel: 'Undo the outcome',
    }),
  },
  replaceOutcome: (from, to) => ({
    title: `Change the outcome from “${from}” to “${to}”?`,
    description: 'If the request has an offer, the customer’s page shows the new outcome. They get no email.',
    confirmLabel: 'Change the outcome',
  }),
  withdraw: {
    title: 'Close it and withdraw the offer?',
    description:
      'The offer is still open: the customer will read that it was withdrawn, and can’t accept it. If they have decided, give the outcome instead.',
    confirmLabel: 'Close and withdraw',
  },
  closeEarly: 'Already decided? Close it with its outcome',
};
