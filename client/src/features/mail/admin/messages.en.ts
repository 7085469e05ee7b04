import type { it } from './messages.it';

const messages = (count: number): string => (count === 1 ? '1 message' : `${count} messages`);

export const en: typeof it = {
  title: 'Outbox',
  empty: {
    title: 'No messages',
    description: 'The notices, receipts and confirmations that the site writes appear here.',
  },
  searchHint: 'Recipient or subject',
  subject: 'Subject',
  recipient: 'Recipient',
  replyTo: 'Replies to',
  status: 'Status',
  written: 'Written',
  sent: 'Sent',
  expires: 'To be sent by',
  attempts: 'Attempts',
  attachments: 'Attachments',
  serverReply: 'Server’s reply',
  text: 'Text',
  openRequest: 'Open the request',
  statuses: { waiting: 'Waiting', sent: 'Sent', failed: 'Failed', dropped: 'Dropped', held: 'Held' },
  bounced: 'Not delivered',
  held: 'It was waiting in the restored backup, and may have gone since. Send it only if you know it didn’t arrive.',
  secretLink: 'The real link is made at the moment of sending, and is not kept anywhere.',
  retryAll: {
    label: 'Retry all',
    done: (count) => `Trying ${messages(count)} again`,
    failure: 'The messages couldn’t be retried.',
  },
  test: { label: 'Send a test', done: 'Test message on its way', failure: 'The test couldn’t be sent.' },
  warning: {
    noServer: 'Email isn’t going out: no mail server is set (SMTP_URL).',
    waiting: (count) => `${messages(count)} waiting.`,
    delayed: (count) => `${messages(count)} delayed: the site keeps trying.`,
    failed: (count) => `${messages(count)} couldn’t be sent.`,
    held: (count) => `${messages(count)} to review after the restore.`,
    open: 'Open the outbox',
  },
};
