import type { it } from './messages.it';

export const en: typeof it = {
  title: 'A person’s data',
  intro: 'Look up an address to see all that is held on it, hand over a copy or erase it.',
  address: 'Email address',
  find: 'Look up',
  held: {
    nothing: 'No data is held on this address.',
    open: 'Open',
    newest: (count) => `These are the ${count} newest. The copy has them all.`,
    due: (kind, day) => `${kind}: due by ${day}`,
  },
  export: {
    button: 'Download the copy',
    done: 'Copy downloaded',
    doneText: 'Send the ZIP to the person, then mark the copy as delivered.',
    failed: 'The copy could not be downloaded.',
  },
  delivery: {
    waiting: 'The request stays open until the person has the copy. If the download broke off, repeat it.',
    button: 'Mark as delivered',
    title: 'Has the person received the copy?',
    text: 'The request will count as answered today, and the log will forget the address. This can’t be undone.',
    confirm: 'Yes, they have it',
    done: 'Request answered',
    failed: 'The copy could not be marked as delivered.',
  },
  former: {
    title: 'More data on former addresses',
    text: 'This person’s address was corrected, and data remains on the earlier one. Check that it is theirs: a mistyped address may be somebody else’s.',
    include: 'It is theirs: include it in the copy',
    later: 'This address was corrected. The rest of the data is on',
    question: (email) => `Data on the former address ${email}`,
    choose: 'Choose…',
    erase: 'Erase this too',
    keep: 'Leave it: it isn’t theirs',
    unanswered: 'Choose whether to erase it or leave it.',
  },
  erase: {
    button: 'Erase the data',
    title: 'Erase all the data?',
    text: (email) =>
      `The requests, CVs, notes, emails and history of ${email} will be erased. This can’t be undone, and the person gets no message.`,
    contracts: (count) =>
      `They have ${count === 1 ? 'a running contract' : `${count} running contracts`}. After erasure there is no reminder and no renewal.`,
    offers: (count) =>
      count === 1
        ? 'The won offer stays, without its personal link.'
        : `The ${count} won offers stay, without their personal links.`,
    calls: (count) =>
      count === 1
        ? 'The upcoming call or interview is cancelled.'
        : `The ${count} upcoming calls or interviews are cancelled.`,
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
    noneDone: 'Each delivered copy and each erasure appears here, without its address.',
    request: 'Request',
    reference: 'Reference',
    receivedOn: 'Received on',
    dueOn: 'Deadline',
    doneAt: 'Closed on',
    state: 'Status',
    states: {
      open: 'Open',
      undelivered: 'To deliver',
      overdue: 'Overdue',
      done: 'Answered',
      late: 'Answered late',
      closed: 'Closed',
    },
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
