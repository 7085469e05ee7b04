import type { it } from './messages.it';

const requests = (count: number): string => (count === 1 ? '1 request' : `${count} requests`);

export const en: typeof it = {
  select: (name) => `Select ${name}`,
  selectAll: 'Select all rows',
  selection: 'Selected rows',
  selected: (count) => `${count} selected`,
  clear: 'Clear the selection',
  actions: { spam: 'Mark as spam', restore: 'Restore', delete: 'Delete' },
  done: {
    spam: (count) => `${requests(count)} moved to spam`,
    restore: (count) => `${requests(count)} restored`,
    delete: (count) => (count ? `${requests(count)} deleted` : 'No request deleted'),
  },
  kept: (count) =>
    count === 1
      ? '1 upcoming call remains: cancel it first, so that the customer is told.'
      : `${count} upcoming calls remain: cancel them first, so that the customers are told.`,
  failure: 'That could not be completed.',
  confirm: {
    title: (count) => `Delete ${requests(count)}?`,
    sales:
      'History, notes and emails are deleted for good too. Offers stay; anyone left with no request or offer loses their page.',
    application: 'CVs, history, notes and emails are deleted for good too.',
    calls: 'Calls that are still to come are not deleted.',
  },
  byHand: {
    open: 'New contact',
    lead: 'For someone who wrote, called or met you away from the site. No email is sent.',
    message: 'What they want',
    submit: 'Save contact',
    done: 'Contact saved',
    failure: 'The contact was not saved. Try again.',
  },
};
