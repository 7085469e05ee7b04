import type { it } from './messages.it';

export const en: typeof it = {
  description:
    'When customers can book, in Rome time. Appointments that are already booked stay where they are, even if you close their day.',
  weekdays: { monday: 'Monday', tuesday: 'Tuesday', wednesday: 'Wednesday', thursday: 'Thursday', friday: 'Friday' },
  hours: {
    title: 'Weekly hours',
    from: 'From',
    to: 'To',
    closed: 'Closed',
    open: 'Open',
    addBreak: 'Add a break',
    copy: 'Copy to every day',
    remove: (from, to) => `Remove the period ${from}–${to}`,
  },
  closures: {
    title: 'Closures',
    lead: 'National holidays are closed already.',
    row: 'Closure',
    from: 'First day',
    to: 'Last day',
    reason: 'Reason, shown to customers',
    add: 'Add a closure',
    remove: 'Remove',
  },
  patron: { title: 'Patron saint’s day, every year', day: 'Day', month: 'Month', none: 'None' },
  rules: 'Rules',
  buffer: { label: 'Gap between commitments, in minutes', hint: 'It also surrounds the events in your calendars.' },
  cap: { label: 'Most appointments in a day', hint: 'Empty: no limit.' },
  notice: { label: 'Minimum notice, in hours', hint: 'In any case, booking starts from tomorrow.' },
  horizon: { label: 'Bookable days', hint: 'Weekdays from tomorrow, up to 120.' },
  link: {
    label: 'Default meeting link',
    hint: 'For every appointment without a link of its own. If you change it, those still to come get an updated invitation.',
  },
};
