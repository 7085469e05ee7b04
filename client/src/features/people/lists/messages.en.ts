import type { it } from './messages.it';

const requests = (count: number): string => (count === 1 ? '1 request' : `${count} requests`);

export const en: typeof it = {
  select: (name) => `Select ${name}`,
  selectAll: 'Select all rows',
  selectEvery: (count) => `Select all ${count}`,
  selectFirst: (count) => `Select the first ${count}`,
  selection: 'Selected rows',
  selected: (count) => `${count} selected`,
  clear: 'Clear the selection',
  actions: { assign: 'Assign', status: 'Change status', spam: 'Mark as spam', restore: 'Restore', delete: 'Delete' },
  done: {
    assign: (count) => (count ? `Assignee changed for ${requests(count)}` : 'No request updated'),
    status: (count) => (count ? `${requests(count)} updated` : 'No request updated'),
    spam: (count) => `${requests(count)} moved to spam`,
    restore: (count) => `${requests(count)} restored`,
    delete: (count) => (count ? `${requests(count)} deleted` : 'No request deleted'),
  },
  kept: (count) =>
    count === 1
      ? '1 upcoming appointment remains: cancel it first, so that the person is told.'
      : `${count} upcoming appointments remain: cancel them first, so that the people are told.`,
  refused: (count) => `${requests(count)} did not change`,
  already: (count) => `${count} needed no change.`,
  assign: {
    title: (count) => `Assign ${requests(count)}`,
    wholePeople: 'Each request takes its whole person along: their other requests, calls and offers.',
    notice: 'If you choose a colleague, we tell them by email.',
    nobody: 'Remove the assignee',
  },
  status: {
    title: (count) => `Change the status of ${requests(count)}`,
    rules: 'The rules are those of a single change. If any can’t change, we tell you which and why.',
    tellsCustomers: 'Anyone with an upcoming call is told by email, and their slot is freed.',
    completesEarly: (count) =>
      count === 1
        ? '1 call has yet to start: it will count as held, and the customer can no longer move or cancel it.'
        : `${count} calls have yet to start: they will count as held, and the customers can no longer move or cancel them.`,
    changesOutcome: (count) =>
      count === 1
        ? '1 request already has an outcome, which it will lose.'
        : `${count} requests already have an outcome, which they will lose.`,
    closesOffers: 'The outcome also applies to offers already sent.',
    withdrawsOffers: 'With no outcome, offers that are still open are withdrawn.',
    apply: 'Change status',
  },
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
