import type { it } from './messages.it';

export const en: typeof it = {
  anyTime: {
    label: 'A time that is not on offer: today, out of hours, over the cap',
    day: 'Day',
    time: 'Time (Rome time)',
    choose: 'Choose…',
    taken: 'There is already another appointment at this time.',
    failure: 'This time could not be checked.',
    warning: 'You can go ahead, but bear in mind:',
    warnings: {
      closed: 'The office is closed that day.',
      outside_hours: 'It is outside opening hours.',
      busy: 'Your calendar has something else at that time.',
      short_notice: 'The notice is shorter than a booking needs.',
      beyond_horizon: 'It is beyond the days that can be booked.',
      buffer: 'It leaves no gap next to another commitment.',
      over_cap: 'That day already has its maximum of appointments.',
    },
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
    interview: 'Interview',
    settings: 'Edit hours and closures',
  },
};
