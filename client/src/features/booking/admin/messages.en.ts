import type { it } from './messages.it';

export const en: typeof it = {
  label: 'Appointments',
  empty: { title: 'No appointments', description: 'Calls booked on the site arrive here.' },
  when: 'When',
  upcoming: 'Upcoming',
  past: 'Past',
  romeTime: (minutes) => `${minutes} minutes, Rome time`,
  meetingLink: 'Meeting link',
  customerNotes: 'Customer’s notes',
  actions: { completed: 'Complete', cancelled: 'Cancel', rescheduled: 'Reschedule', no_show: 'No-show' },
  questions: {
    completed: {
      title: 'Complete it ahead of time?',
      description: 'The call will count as held, and can no longer be moved or cancelled.',
      confirmLabel: 'Mark as completed',
    },
    cancelled: {
      title: 'Cancel the appointment?',
      description: 'Its slot becomes free for others. To revive it you will have to give it a new time.',
      confirmLabel: 'Cancel the appointment',
    },
    rescheduled: {
      title: 'Have the customer choose another time?',
      description:
        'The slot becomes free, and the appointment waits for a new one. If you have already agreed on it, use “New time”.',
      confirmLabel: 'Ask for a new time',
    },
  },
  keep: 'Leave as it is',
  held: 'This call has been held. You can still add notes.',
  move: {
    action: 'New time',
    current: (name, time) => `${name}. Current time: ${time}.`,
    confirm: 'Confirm the new time',
    done: 'Appointment moved',
    failure: 'The appointment could not be moved.',
  },
  link: {
    label: 'This appointment’s link',
    save: 'Save the link',
    saved: 'Link saved',
    failure: 'The link could not be saved.',
    notifies: 'When you change it, the customer gets an updated invitation.',
    usesDefault: 'While this is empty, the default link applies.',
    usesPhone: 'Without a link, the customer expects your phone call.',
    missing: 'The customer left no phone number, and is waiting for a link.',
  },
  phone: {
    title: 'New appointment',
    lead: 'For someone who books by phone. They get the confirmation and invitation by email.',
    leadWithoutMail:
      'For someone who books by phone. The confirmation waits in the outbox until there is a mail server.',
    language: 'Customer’s language',
    link: 'Link',
    notes: 'Customer’s notes',
    submit: 'Book',
    done: 'Appointment entered',
    failure: 'The appointment could not be entered.',
  },
  week: {
    name: 'Week',
    list: 'List',
    previous: 'Previous week',
    next: 'Next week',
    today: 'Today',
    empty: 'No appointments',
    busy: 'Busy',
    busyAllDay: 'Busy all day',
    note: 'Rome time. Appointments that are cancelled or waiting for a new time are in the list.',
    settings: 'Edit hours and closures',
  },
};
