import type { it } from './messages.it';

export const en: typeof it = {
  title: 'To do',
  empty: 'Nothing is waiting. Requests to answer, calls and deadlines appear here.',
  more: (count) => `Show ${count} more`,
  fewer: 'Show fewer',
  dismissal: {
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
  morningMailHint: 'At 7:30 on working days, and only when there is something to do.',
};
