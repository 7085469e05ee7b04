import type { it } from './messages.it';

export const en: typeof it = {
  apply: 'Apply',
  spontaneous: 'Spontaneous application',
  loading: 'Loading positions…',
  empty: {
    title: 'No Open Positions',
    description: 'Send us your CV anyway: we will come back to it when a role that suits you opens.',
  },
  equalOpportunity:
    'We welcome applications from people of every gender, and won’t ask about your current or past pay.',
  advert: {
    all: 'All positions',
    role: 'The role',
    requirements: 'Requirements',
    benefits: 'What we offer',
    contract: 'Contract',
    location: 'Location',
    pay: 'Pay',
    ccnl: 'Collective agreement (CCNL)',
    published: 'Published on',
    expires: 'Apply by',
    closed: 'This position is closed',
    closedText: 'We no longer take applications for this role. You can send a spontaneous one, or see what is open.',
  },
  form: {
    title: 'Your application',
    position: 'Position of interest',
    experience: 'Experience',
    years: 'years',
    motivation: 'Motivation',
    motivationHint: 'A few lines will do: what you can do, and what you would like to learn.',
    chooseFile: 'Choose a file or drop it here',
    fileRules: 'PDF, DOC or DOCX, up to 5 MB.',
    chosenFile: (name) => `You chose ${name}.`,
    replaceFile: 'To change it, choose another file.',
    submit: 'Send application',
    missing: 'Fill in all the required fields and upload your CV.',
    failed: 'An error occurred while sending the application',
    refused: 'The application could not be sent',
    sentLate: {
      title: 'Application received, but the position is closed',
      description: 'It closed after you opened the page. We will keep your CV for future roles.',
    },
    sent: { title: 'Application Sent!', description: 'Thank you for your interest. We will contact you soon.' },
  },
};
