import { OUTCOME_NAMES } from '@shared/rules/statuses';
import type { it } from './messages.it';

export const en: typeof it = {
  list: {
    search: 'Search',
    searchHint: 'Name, company, email, text…',
    status: 'Status',
    all: 'All statuses',
    total: (count, isOne) => `${count} ${isOne ? 'result' : 'results'}`,
    shown: (count, total) => `${count} of ${total} results`,
    imported: 'Imported',
    sort: 'Sort by',
    orders: {
      createdAt: ['Oldest first', 'Newest first'],
      lastName: ['Surname A–Z', 'Surname Z–A'],
      status: ['Open first', 'Finished first'],
      appointmentDate: ['Earliest call', 'Latest call'],
      netCents: ['Lowest amount', 'Highest amount'],
      validUntil: ['Earliest expiry', 'Latest expiry'],
    },
    more: 'Show more',
    noMatch: 'Nothing matches this search or filter.',
    clear: 'Show everything',
  },
  drawer: {
    title: 'Details',
    gone: 'This item no longer exists',
    goneText: 'It was deleted, or the link is incomplete.',
  },
  request: {
    name: 'Name',
    received: 'Received',
    receivedOn: (date) => `Sent on ${date}`,
    person: 'Open this person’s page',
    private: 'Private',
    language: 'Language',
    languages: { it: 'Italian', en: 'English' },
    setStatus: 'Change status',
  },
  outcomes: OUTCOME_NAMES.en,
  notes: {
    label: 'Internal notes',
    hint: 'Saved as you type. If the person asks for a copy of their data, they get these notes too.',
    saving: 'Saving…',
    saved: 'Notes saved',
    unsaved: 'Notes not saved yet.',
    failure: 'The notes were not saved. The text stays in its drawer for as long as you keep this page open.',
  },
  conflict: {
    question: 'This has been changed elsewhere in the meantime. Which version do you keep?',
    other: 'The other version',
    empty: '(empty)',
    mine: 'Keep this one',
    theirs: 'Load the other',
  },
  spam: {
    name: 'Spam',
    mark: 'Mark as spam',
    restore: 'Not spam: restore',
    explanation: 'This request is marked as spam: it stays out of the lists and sends no email.',
    calls: {
      title: (count) => (count === 1 ? 'Mark a confirmed call as spam?' : `Mark ${count} confirmed calls as spam?`),
      description:
        'The slot becomes free and whoever booked gets no email: only their page will say that the appointment is cancelled. For a real customer, cancel the appointment instead.',
      keep: 'Leave as it is',
    },
    marked: 'Request moved to spam',
    restored: 'Request restored',
    failure: 'The request could not be moved.',
  },
};
