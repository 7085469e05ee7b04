import type { it } from './messages.it';

export const en: typeof it = {
  title: 'Your offer',
  missing: {
    title: 'Offer not found',
    text: 'The link is incomplete or no longer active. Check that you copied all of it, or write to us.',
    write: 'Write to us',
  },
  states: {
    sent: {
      title: 'How would you like to proceed?',
      text: 'Accepting expresses your intent to proceed: the contract is concluded by signing the PDF.',
    },
    expired: { title: 'Offer expired', text: 'If you are still interested, book a call and we will update it.' },
    won: {
      title: 'Offer accepted',
      text: 'Thank you. We will be in touch to agree the start.',
    },
    lost: {
      title: 'Offer declined',
      text: 'Thank you for your answer. If anything changes, we are glad to talk again.',
    },
    withdrawn: { title: 'Offer withdrawn', text: 'This offer is no longer open. If you are interested, let’s talk.' },
    superseded: { title: 'Offer replaced', text: 'A later revision has taken the place of this one.' },
  },
  latest: 'Open the latest revision',
  pdf: 'Download the PDF',
  book: 'Book a call',
  accepted: { open: 'Accept the offer', title: 'Accept the offer?', confirm: 'Confirm and accept' },
  declined: { open: 'Decline', title: 'Decline the offer?', confirm: 'Confirm and decline' },
  name: 'Your name',
  billing: { title: 'Billing details (optional)', text: 'If you give them now, we won’t have to ask later.' },
  note: 'A note for us',
};
