import type { it } from './messages.it';

export const en: typeof it = {
  title: 'Your appointment',
  states: {
    upcoming: {
      title: 'Your appointment',
      lead: 'It is confirmed. If something comes up, you can move or cancel it here.',
    },
    started: { title: 'Your appointment is now', lead: 'We are expecting you.' },
    past: { title: 'This appointment has passed', lead: 'If you would like to talk again, you can book another.' },
    waiting: {
      title: 'Please choose a new time',
      lead: 'We are sorry: we can’t make the time that you booked. Choose another, without entering your details again.',
    },
    cancelled: { title: 'Appointment cancelled', lead: 'If you would still like to talk, you can book it again here.' },
  },
  final: {
    title: 'Appointment cancelled',
    lead: 'It is no longer scheduled. If you think that is a mistake, write to us.',
  },
  unknown: {
    title: 'We can’t find this appointment',
    lead: 'The link may be incomplete: try copying all of it from the email. Or book again.',
  },
  when: 'When',
  wasFor: 'Was set for',
  length: 'Length',
  minutes: (count) => `${count} minutes`,
  topic: 'Topic',
  how: 'How',
  byLink: 'By video call',
  byPhone: (phone) => `We will call you on ${phone}`,
  linkFollows: 'By video call: the link will appear here before the appointment',
  addToCalendar: 'Add to calendar',
  keepLink: 'Keep this page’s address. It is personal: anyone who has it can move or cancel the appointment.',
  questions: 'For any question:',
  move: {
    action: 'Move',
    again: 'Choose a new time',
    title: 'New time',
    confirm: 'Confirm the new time',
    done: 'New time confirmed',
    failure: 'The appointment could not be moved. Please try again later.',
  },
  cancel: {
    action: 'Cancel the appointment',
    title: 'Cancel the appointment?',
    description: 'We won’t expect you. If you change your mind, you can choose another time on this page.',
    confirm: 'Yes, cancel it',
    keep: 'No, keep it',
    done: 'Cancellation recorded',
    failure: 'The appointment could not be cancelled. Please try again later.',
  },
};
