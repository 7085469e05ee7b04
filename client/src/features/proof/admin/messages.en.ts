import type { it } from './messages.it';

export const en: typeof it = {
  list: {
    edit: 'Edit',
    up: 'Move up',
    down: 'Move down',
    remove: 'Delete',
    publish: 'Publish',
    save: 'Save',
    saved: { title: 'Saved', description: 'It will be on the site within seconds.' },
    saveFailure: 'The entry was not saved.',
    gone: 'This entry has been deleted meanwhile. “Publish” puts it back at the end of the list.',
    moveFailure: 'The order was not changed.',
    removeTitle: (name) => `Delete “${name}”?`,
    removed: { title: 'Entry deleted', description: 'It will leave the site within seconds.' },
    removeFailure: 'The entry was not deleted.',
    full: (max) => `The list holds at most ${max} entries.`,
  },
  people: {
    description:
      'They appear in this order on the about page, the first four on the home page too, and each on the pages of their services. You can choose them as authors of articles. Publish only those who agree.',
    add: 'Add a person',
    empty: 'No people: the site leaves the team out.',
    removal:
      'They leave the site, and their articles stay without an author. The photograph stays among the pictures. This can’t be undone.',
    name: 'Full name',
    picture: { label: 'Photograph', hint: 'The site crops it square. Without one it shows their initials.' },
    role: 'Role',
    bio: { label: 'Introduction', hint: 'Two or three sentences, for the about page.' },
    certifications: { label: 'Certifications', hint: 'One a line, such as OSCP.' },
    services: 'Appears on the page of',
    face: {
      label: 'Show in the booking dialog',
      hint: 'The person whom the customer will speak to. They replace whoever is there now.',
      badge: 'Bookings',
    },
  },
  customers: {
    description:
      'They appear in this order on the about page, and the first twelve on the home and service pages. Ask the customer’s permission first.',
    add: 'Add a customer',
    empty: 'No customers: the site leaves the logos out.',
    removal: 'It leaves the site. The logo stays among the pictures. This can’t be undone.',
    name: 'Customer’s name',
    picture: {
      label: 'Logo',
      hint: 'On a transparent or plain ground. The site removes ground and margins, and shows it in one tone that suits both themes. Without a logo it shows the name.',
    },
  },
  quotations: {
    description:
      'They appear in this order on the about page, the first on the home page too, and up to three on each service’s page. Publish only words that the customer has approved.',
    add: 'Add a quotation',
    empty: 'No quotations: the site shows none.',
    removal: 'Their quotation leaves the site. This can’t be undone.',
    text: { label: 'Text', hint: 'Without quotation marks: the site adds them.' },
    name: 'Who says it',
    firm: 'Firm',
    role: 'Role',
    service: 'Service',
    noService: 'None in particular',
  },
  commitments: {
    description:
      'They appear on the home, about and service pages. Write only what you can keep to: whatever you leave blank is not shown.',
    value: 'In short',
    note: 'Detail',
    response: { legend: 'Response time', hint: 'In Italian, such as “Entro 4 ore”.' },
    soc: { legend: 'Where the SOC is', hint: 'The city or country. It is not shown on the VAPT and AI pages.' },
    data: { legend: 'Where the data is', hint: 'In Italian, such as “Unione europea”.' },
    replyTime: {
      legend: 'For someone who writes from the site',
      field: {
        label: 'When you reply',
        hint: 'Shown only once a request is sent. In Italian, such as “Entro un giorno lavorativo”.',
      },
    },
    emergency: {
      legend: 'For someone under attack',
      phone: { label: 'Emergency number', hint: 'It appears at the top of those pages, and dials at a tap.' },
      note: { label: 'When it is answered', hint: 'In Italian, such as “Tutti i giorni, dalle 7 alle 23”.' },
    },
  },
};
