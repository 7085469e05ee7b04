import type { it } from './messages.it';

export const en: typeof it = {
  all: 'All articles',
  minutes: (minutes) => `${minutes} min read`,
  contents: 'On this page',
  table: 'Table',
  facts: { sector: 'Sector', size: 'Size', result: 'Result' },
  feed: 'Follow the Atom feed',
  pages: { label: 'Pages', position: (page, pages) => `Page ${page} of ${pages}`, newer: 'Newer', older: 'Older' },
  empty: { text: 'We have not published any articles in English yet.', other: 'Read those in Italian' },
  preview: {
    title: 'Private preview',
    text: 'This is the last saved draft. Only those who have this link can see it.',
    form: 'The form can’t be sent from a preview.',
    untitled: 'Untitled',
    gone: 'This preview is no longer available',
    goneText: 'The link was revoked or is incomplete. Ask whoever sent it for a new one.',
  },
  form: {
    heading: 'Let’s talk',
    documentHeading: 'Get the document',
    submit: 'Send the request',
    documentSubmit: 'Get the PDF',
    documentNote: 'You can download it as soon as you have sent the form.',
    message: 'Message',
    noScript: 'The form needs JavaScript. You can write to the email address at the foot of the page instead.',
    failed: 'Send error',
    ready: 'Thank you. Your document is ready.',
    withdrawn: 'Thank you. The document is no longer available, so we will answer at the address that you gave us.',
    download: 'Download the PDF',
  },
};
