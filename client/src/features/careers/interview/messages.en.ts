import type { it } from './messages.it';

export const en: typeof it = {
  title: 'Your interview',
  states: {
    invited: { title: 'Choose a time for your interview', lead: 'If something comes up later, you can move it here.' },
    upcoming: {
      title: 'Your interview',
      lead: 'It is confirmed. If something comes up, you can move or cancel it here.',
    },
    started: { title: 'Your interview is now', lead: 'We are expecting you.' },
    past: { title: 'This interview has passed', lead: 'If you have any questions, reply to our latest email.' },
    cancelled: { title: 'Interview cancelled', lead: 'If you would still like to meet us, choose another time.' },
    withdrawn: {
      title: 'This link is no longer active',
      lead: 'If you have any questions, reply to our latest email.',
    },
  },
  unknown: {
    title: 'We can’t find this interview',
    lead: 'The link may be incomplete: try copying all of it from the email.',
  },
  position: 'Position',
  when: 'When',
  wasFor: 'Was set for',
  length: 'Length',
  minutes: (count) => `${count} minutes`,
  how: 'How',
  byLink: 'By video call',
  byPhone: (phone) => `We will call you on ${phone}`,
  linkFollows: 'By video call: the link will appear here before the interview',
  addToCalendar: 'Add to calendar',
  keepLink:
    'This page is personal: anyone who has its address can move or cancel the interview. If you have any questions, reply to our email.',
  book: {
    confirm: 'Confirm the interview',
    done: 'Interview confirmed',
    failure: 'The interview could not be booked. Please try again later.',
  },
  move: {
    action: 'Move',
    title: 'New time',
    confirm: 'Confirm the new time',
    done: 'New time confirmed',
    failure: 'The interview could not be moved. Please try again later.',
  },
  cancel: {
    action: 'Cancel the interview',
    title: 'Cancel the interview?',
    description: 'We won’t expect you. Cancelling it doesn’t withdraw your application.',
    confirm: 'Yes, cancel it',
    keep: 'No, keep it',
    done: 'Cancellation recorded',
    failure: 'The interview could not be cancelled. Please try again later.',
  },
};
