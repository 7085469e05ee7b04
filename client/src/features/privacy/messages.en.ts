import type { it } from './messages.it';

export const en: typeof it = {
  title: 'A person’s data',
  intro: 'Look up an address to see all that is held on it, hand over a copy or erase it.',
  address: 'Email address',
  find: 'Look up',
  held: {
    nothing: 'No data is held on this address.',
    open: 'Open',
    due: (kind, day) => `${kind}: due by ${day}`,
  },
  export: {
    button: 'Download the copy',
    done: 'Copy downloaded',
    doneText: 'The request is in the log. Send the ZIP to the person.',
    failed: 'The copy could not be downloaded.',
  },
  erase: {
    button: 'Erase the data',
    title: 'Erase all the data?',
    text: (email) =>
      `The requests, CVs, notes, emails and history of ${email} will be erased. This can’t be undone, and the person gets no message.`,
    offers: (count) =>
      count === 1
        ? 'The won offer stays, without its personal link.'
        : `The ${count} won offers stay, without their personal links.`,
    calls: (count) => (count === 1 ? 'The upcoming call is cancelled.' : `The ${count} upcoming calls are cancelled.`),
    others: 'Their other open requests will be closed too: if they asked for a copy, download it first.',
    retype: 'To confirm, type the address again',
    mismatch: 'The address doesn’t match.',
    confirm: 'Erase for good',
    failed: 'The data could not be erased.',
  },
  record: {
    button: 'Log a request',
    text: (email) => `The request from ${email} stays in “To do” until you answer it.`,
    kind: 'What they ask for',
    due: (day) => `Deadline: ${day}`,
    save: 'Log it',
    done: 'Request logged',
    failed: 'The request could not be logged.',
  },
  log: {
    open: 'To answer',
    noneOpen: 'No request is waiting. To log one, look up its address first.',
    done: 'Closed requests',
    noneDone: 'Each copy and each erasure appears here, without its address.',
    request: 'Request',
    reference: 'Reference',
    receivedOn: 'Received on',
    dueOn: 'Deadline',
    doneAt: 'Closed on',
    state: 'Status',
    states: { open: 'Open', overdue: 'Overdue', done: 'Answered', late: 'Answered late', closed: 'Closed' },
    forgotten: 'The address can no longer be read. Look it up to check whether this request was theirs.',
    show: 'Show the data',
    close: 'Close the request',
    closeTitle: 'Close the request?',
    closeText:
      'Close it if you answered it some other way, refused it or logged it by mistake. Nothing is exported or erased, and the log forgets the address.',
    closeFailed: 'The request could not be closed.',
  },
  receipt: {
    title: 'Receipt to send',
    language: 'Language of the receipt',
    copy: 'Copy the receipt',
    copied: 'Copied to the clipboard',
    selected: 'The text is selected: copy it yourself.',
    elsewhere: 'Copies in your own mailbox, calendar and downloaded files remain for you to delete.',
  },
};
