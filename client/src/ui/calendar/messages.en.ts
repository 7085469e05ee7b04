import type { it } from './messages.it';

export const en: typeof it = {
  day: 'Day',
  time: 'Time',
  romeTime: 'Rome time',
  ownTime: (time) => `${time} your time`,
  ownTimeNote: 'Your own time is shown under each slot.',
  loading: 'Looking for free times…',
  dayFirst: 'Choose a day to see its free times.',
  noDays: 'There are no free times on these days. Write to us and we will find one together.',
  full: 'No free times',
  taken: 'already booked',
  takenNote: 'Times that are crossed out are not available.',
  slotTaken: { title: 'Slot not available', description: 'This time is already booked. Select another slot.' },
};
