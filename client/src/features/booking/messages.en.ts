import type { it } from './messages.it';

export const en: typeof it = {
  title: 'Book a consultation',
  speakTo: (name) => `You’ll speak to ${name}`,
  lead: '15 minutes, free and with no obligation.',
  confirm: 'Confirm',
  details: 'Your details',
  changeTime: 'Change the time',
  notes: 'Notes',
  notesHint: 'What would you like to discuss? It helps us come prepared.',
  submit: 'Book the appointment',
  nothingChosen: 'Select a date and time for the appointment',
  failed: 'Unable to book the appointment. Please try again later.',
  booked: {
    title: 'Appointment Booked',
    confirmed: 'Your appointment has been confirmed.',
    mail: 'You will receive a confirmation email shortly.',
    already: (email) => `Your first attempt had already arrived: the appointment is confirmed for ${email}.`,
  },
  offer: { title: 'Your consultation', action: 'View, move or cancel' },
};
