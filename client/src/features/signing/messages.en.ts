import type { it } from './messages.it';

export const en: typeof it = {
  upload: 'Upload the signed copy',
  another: 'Upload another file',
  rules: (megabytes) => `PDF or .p7m, up to ${megabytes} MB.`,
  tooLarge: (megabytes) => `The file is over ${megabytes} MB. If it is a scan, lower its resolution.`,
  failure: 'The file was not uploaded.',
  customer: {
    waiting: {
      title: 'Only your signature is missing',
      text: 'To conclude the contract, download the PDF, sign it by hand or digitally, and upload it here.',
    },
    signed: { title: 'Signed copy received', text: 'If the file was wrong or incomplete, you can upload another.' },
  },
  admin: {
    title: 'Signed copy',
    waiting: 'Accepted, not signed yet. The customer can upload it through their link.',
    byCustomer: 'From the customer',
    added: 'Signed copy uploaded',
    download: (name) => `Download ${name}`,
    downloadFailure: 'The file was not downloaded.',
    remove: 'Remove',
    restore: 'Restore',
    removed: (days) => `Removed: it is deleted after ${days} days`,
    markElsewhere: 'Mark as signed elsewhere',
    elsewhere: 'Signed elsewhere: on paper or with another service.',
    unmarkElsewhere: 'Undo “signed elsewhere”',
    changeFailure: 'The change was not saved.',
  },
};
