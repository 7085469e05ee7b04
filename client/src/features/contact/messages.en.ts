import type { it } from './messages.it';

export const en: typeof it = {
  form: 'Contact form',
  message: 'Message',
  several: 'choose any',
  submit: 'Send the request',
  noScript: 'The form needs JavaScript. You can write to the email address on this page instead.',
  sent: { title: 'Request sent successfully!', description: 'We will contact you soon to discuss your needs.' },
  failed: 'Send error',
  address: 'Office',
};
