import type { it } from './mail-messages.it';

export const en: typeof it = {
  leaving: 'Email on its way',
  waiting: 'Email waiting',
  unsent: 'Email not sent',
  undelivered: 'Email not delivered',
  bounced: {
    title: (address) => `Mail to ${address} comes back`,
    text: (date) => `Last time: ${date}. Check the address, or try the phone.`,
    clear: 'It works now',
    cleared: 'Warning removed',
    failure: 'The warning was not removed.',
  },
  held: 'Email to check',
  which: (subject, recipient) => `“${subject}”, for ${recipient}`,
  noServer: 'No mail server is set: tell the recipient yourself.',
  keepsTrying: 'The site keeps trying.',
  heldText: 'It was waiting in the restored backup, and may have gone since.',
  retry: { label: 'Send now', done: 'Trying again', failure: 'The message couldn’t be retried.' },
  discard: {
    label: 'Discard',
    title: 'Discard this message?',
    text: (recipient) => `It will never be sent to ${recipient}. Its text stays in the outbox.`,
    confirm: 'Discard the message',
    done: 'Message discarded',
    failure: 'The message couldn’t be discarded.',
  },
};
