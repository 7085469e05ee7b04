import { UNDO_SECONDS } from '@shared/rules/decisions';
import type { it } from './messages.it';

const applications = (count: number): string => (count === 1 ? '1 application' : `${count} applications`);

export const en: typeof it = {
  titleForOne: (name) => `Message for ${name}`,
  titleForMany: (count) => `Decide on ${applications(count)}`,
  becomes: (status) => `The application becomes “${status}”.`,
  goesTo: (email) => `The message goes to ${email}.`,
  wroteIn: { it: 'They wrote in Italian.', en: 'They wrote in English.' },
  become: (status) => `They become “${status}”. Each person gets an email of their own, in their language.`,
  already: (count) =>
    count === 1
      ? '1 already has this status, and gets nothing.'
      : `${count} already have this status, and get nothing.`,
  reverses: (status, names) => `This also changes those who are already “${status}”: ${names}`,
  nobody: 'There is nobody to write to.',
  noServer: 'No mail server is set: messages will wait, for 14 days at most.',
  demo: 'No email is sent to demo candidates.',
  length: 'Interview',
  booksFor: (minutes) => `${minutes} minutes, booked through a link`,
  noLink: 'No link: I’ll arrange the time',
  languages: { it: 'In Italian', en: 'In English' },
  people: (count) => (count === 1 ? '1 person' : `${count} people`),
  subject: 'Subject',
  text: 'Text',
  linkHint: 'The button to choose a time takes the place of {link}.',
  insert: 'Insert',
  insertPlaceholder: (placeholder) => `Insert ${placeholder}`,
  booked: {
    title: (count) => (count === 1 ? 'An interview is booked' : `${count} interviews are booked`),
    cancel: (count) => (count === 1 ? 'Cancel the interview' : 'Cancel the interviews'),
    cancels: 'The time is freed, and the cancellation is emailed at once: it can’t be taken back.',
    keeps: 'The time stays taken in the calendar.',
  },
  preview: {
    open: 'Preview',
    recipient: 'Recipient',
    previous: 'Previous recipient',
    next: 'Next recipient',
    place: (place, count) => `${place} of ${count}`,
    to: 'To',
    once: (count) => `They have ${count} applications in the selection, and get one message.`,
    back: 'Edit the text',
  },
  without: 'Update without writing',
  send: 'Update and send',
  sendTo: (count) => (count === 1 ? 'Send 1 email' : `Send ${count} emails`),
  leaves: (count, name) =>
    `${count === 1 ? `The email to ${name} leaves` : `${count} emails leave`} in ${UNDO_SECONDS} seconds.`,
  undo: {
    action: 'Undo',
    done: 'Decision undone',
    unsent: 'The message won’t leave, and the status is as it was.',
    refused: (count) => `It could not be undone for ${applications(count)}`,
    failure: 'The decision was not undone.',
  },
};
