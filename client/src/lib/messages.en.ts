import type { it } from './messages.it';

export const en: typeof it = {
  close: 'Close',
  cancel: 'Cancel',
  retry: 'Try again',
  loading: 'Loading…',
  sending: 'Sending…',
  optional: 'optional',
  choose: 'Choose…',
  error: 'Error',
  invalid: 'Invalid data',
  failed: 'An error occurred. Please try again later.',
  notifications: 'Notifications ({hotkey})',
  notification: 'Notification',
  book: 'Book a free 15-minute call',
  fields: {
    firstName: 'First name',
    lastName: 'Last name',
    email: 'Email',
    phone: 'Phone',
    company: 'Company',
    service: 'Service',
  },
  privacy: {
    notice: 'We use these details only to handle your request.',
    link: 'Read the privacy policy',
    newTab: 'opens in a new tab',
  },
  cookies: {
    label: 'Cookie notice',
    text: 'We use technical cookies and, only if you accept, analytics that stay on our own server.',
    policy: 'Read the cookie policy',
    customise: 'Customise',
    refuse: 'Necessary only',
    accept: 'Accept all',
    dismiss: 'Close and refuse optional cookies',
  },
  notFound: {
    text: 'There is no page at this address. It may have moved, or the link may be incomplete.',
    home: 'Back to the home page',
    write: 'Write to us',
  },
  crash: {
    title: 'We could not load this part of the site',
    text: 'Check your connection and reload the page.',
    reload: 'Reload the page',
  },
};
