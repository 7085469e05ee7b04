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
};
