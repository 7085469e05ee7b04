import type { it } from './messages.it';

export const en: typeof it = {
  company: {
    description:
      'These appear at the foot of every page, in the legal texts, in emails and in offers. What you leave blank is not shown.',
    brand: { label: 'Brand', hint: 'The name in the header and in titles.' },
    legalName: { label: 'Legal name', hint: 'With its legal form, as registered.' },
    address: { label: 'Registered office', hint: 'Street and number, postcode, town and province.' },
    vatNumber: { label: 'VAT number', hint: '11 digits.' },
    rea: { label: 'REA number', hint: 'Province code and number.' },
    capital: { label: 'Paid-up capital (€)', hint: 'For limited companies, written as 10.000,00.' },
    pec: { label: 'PEC' },
    soleShareholder: 'Sole-shareholder company',
  },
  contacts: {
    description: 'All of these are public. One address can serve several purposes.',
    fields: {
      email: { label: 'General email', hint: 'In the contact section and at the foot of every page.' },
      phone: { label: 'Phone', hint: 'With the +39 prefix. If blank, it is not shown.' },
      careersEmail: { label: 'Email for applications', hint: 'On the careers page.' },
      privacyEmail: { label: 'Email for privacy', hint: 'Requests must be answered within 30 days.' },
      securityEmail: { label: 'Email for security', hint: 'For reports of a vulnerability in the site.' },
    },
  },
  pricing: {
    description: 'The SOC price list, excluding VAT. The home page, the calculator and new offers use it.',
    activation: { label: 'Activation (€)', hint: 'One-off.' },
    endpoint: { label: 'Yearly price per endpoint (€)', hint: 'Written the Italian way: 175 or 175,50.' },
    vat: { label: 'VAT rate (%)' },
  },
  partner: {
    description: 'The provider of the platform behind the SOC, to whom the site attributes its figures.',
    name: { label: 'Partner’s name', hint: 'If blank, the site says “our partner”.' },
    certifiedSince: { label: 'Partnership certified from', hint: 'The year.' },
  },
  figures: {
    description:
      'They appear as you type them, in both languages. They are advertising claims: keep only figures that you can support.',
    groups: [
      {
        legend: 'Platform, on several pages',
        fields: {
          monitoring: 'Monitoring',
          accuracy: 'AI accuracy',
          modules: 'Number of modules',
          deploymentMinutes: 'Minutes to deploy',
        },
      },
      {
        legend: 'Home',
        fields: {
          heroEndpoints: 'Endpoints, at the top',
          technologyClients: 'Clients, in the technology section',
          technologyEndpoints: 'Endpoints, in the technology section',
        },
      },
      {
        legend: 'Partnership',
        fields: { partnershipClients: 'The platform’s clients', partnershipEndpoints: 'The platform’s endpoints' },
      },
      {
        legend: 'AI consulting',
        fields: {
          roiMonths: 'Months to a positive ROI',
          costReduction: 'Reduction in operating costs',
          productivityIncrease: 'Increase in productivity',
        },
      },
      {
        legend: 'Certifications',
        fields: {
          certifications: 'Number of certifications',
          training: 'Hours of training a year',
          conferences: 'Conferences a year',
          updates: 'Updates followed',
        },
      },
    ],
  },
  rows: {
    up: 'Move up',
    down: 'Move down',
    remove: 'Remove',
    full: (max) => `The list can hold at most ${max} items.`,
  },
  certifications: {
    description:
      'They appear in this order on the home page and the certifications page. Where the English is blank, the site shows the Italian.',
    row: 'Certification',
    add: 'Add a certification',
    empty: 'No certifications: the site leaves the list out.',
    name: 'Name',
    issuer: 'Issuer',
    text: 'Description',
    level: 'Level',
    category: 'Field',
    verification: {
      label: 'Verification link',
      hint: 'The issuer’s or the badge’s page, where a customer can check that it is valid.',
    },
  },
  milestones: {
    description: 'They appear by year on the about page. Where the English is blank, the site shows the Italian.',
    row: 'Milestone',
    add: 'Add a milestone',
    empty: 'No milestones: the site leaves the timeline out.',
    year: 'Year',
    title: 'Title',
    text: 'Description',
  },
  retention: {
    description:
      'The privacy policy prints these periods. Take care when shortening them: older data is deleted for good the following night.',
    fields: {
      leadMonths: {
        label: 'Enquiries, quotes and appointments (months)',
        hint: 'From the last activity. Won offers are kept.',
      },
      applicationMonths: { label: 'Job applications (months)', hint: 'Including the CV.' },
      visitMonths: { label: 'Individual visits (months)', hint: 'Daily totals are kept.' },
      spamDays: { label: 'Spam (days)', hint: 'Until then it can be restored.' },
    },
  },
  logo: {
    description: (megabytes) =>
      `A PNG, JPEG or WebP file of up to ${megabytes} MB, ideally with no margins and a transparent background. It appears at the top and foot of every page, in offers, on the browser’s tab and in link previews.`,
    dark: 'In the dark theme',
    light: 'In the light theme',
    upload: 'Upload a logo',
    replace: 'Replace the logo',
    remove: 'Remove the logo',
    removeQuestion: 'Remove the logo?',
    removeEffect: 'The site goes back to the yellow bastion. To have the logo back you will need to upload it again.',
    saved: 'Logo updated',
    removed: 'Logo removed',
    failure: 'The logo was not changed.',
    tooLarge: (megabytes) => `The file is over the ${megabytes} MB limit.`,
    withName: { label: 'Show the brand beside it', hint: 'Turn this off if the logo already has the name in it.' },
    onWhite: { label: 'Put it on white', hint: 'Useful if a dark logo vanishes in the dark theme.' },
  },
  launch: {
    title: 'Before the site goes public',
    description: 'While anything is left to do, this list also appears on the Overview.',
    progress: (settled, all) => `${settled} of ${all} settled`,
    more: (count) => (count === 1 ? 'One more thing to do' : `${count} more things to do`),
    states: { open: 'To do', confirmed: 'Confirmed', done: 'Done' },
    reopen: 'Reopen',
    confirmed: 'Item confirmed',
    reopened: 'Item reopened',
    failure: 'The checklist was not updated.',
    exampleFigures: (count) =>
      count === 1 ? 'One figure is still the example.' : `${count} figures are still the examples.`,
    examples: (names) => `Still examples: ${names}.`,
    exampleValue: 'Example value',
  },
  server: {
    description:
      'These values can’t be changed from here. Whoever runs the server puts them in the .env file, or in the environment, and restarts the application. In the examples, put your own domain in place of example.com.',
    adminEmail: {
      name: 'Admin’s email',
      text: 'It can always sign in to the admin, and invites the others from Team. It is told of every new request.',
    },
    publicUrl: {
      name: 'Public address',
      text: 'The site’s https address. The links in emails, invitations and the sitemap are made from it.',
    },
    mail: {
      name: 'Mail server',
      text: 'Your mail provider’s SMTP details, and the sender. Until they are set, emails wait in the outbox.',
    },
  },
};
