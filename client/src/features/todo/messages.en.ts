import type { it } from './messages.it';

export const en: typeof it = {
  title: 'To do',
  empty: 'Nothing is waiting. Requests to answer, calls and deadlines appear here.',
  emptyFor: { mine: 'Nothing is waiting for you.', unassigned: 'Everything that is waiting has an assignee.' },
  whose: 'Whose',
  choices: { mine: 'Mine', unassigned: 'Unassigned', all: 'All' },
  nobody: 'Unassigned',
  unassigned: (count) => `${count} waiting for an assignee`,
  show: 'Show',
  more: (count) => `Show ${count} more`,
  fewer: 'Show fewer',
  dismissal: {
    message: { dismissed: 'Email dismissed', restored: 'Email put back on the list' },
    dismiss: 'Not needed',
    dismissed: 'Call dismissed',
    undo: 'Undo',
    title: (count) => (count === 1 ? '1 call that needs no offer' : `${count} calls that need no offer`),
    restore: 'Put back',
    restored: 'Call put back on the list',
    failure: 'The list was not updated.',
  },
  settings: 'The Overview’s “To do” list can also reach you by email.',
  morningMail: 'Send the list every morning',
  morningMailHint:
    'At 7:30 on working days, when there is something to do. The week’s first also has the sales figures.',
};
