import type { it } from './messages.it';

export const en: typeof it = {
  holds: { both: 'appointments and interviews', calls: 'appointments', interviews: 'interviews' },
  intro: (meetings) =>
    `See the whole team’s ${meetings} in your own calendar: Google, Outlook, Apple or another. It gets the names, the topic and the video call’s link; contact details and notes stay here.`,
  ends: 'The address stops working if your role changes or a backup is restored: then create a new one.',
  create: 'Create the private address',
  failed: 'The address was not created.',
  fresh: {
    title: 'Your address is ready',
    warning:
      'Add it to your calendar now, as it won’t be shown again. Anyone who has it can see your meetings: don’t share it.',
    copy: 'Copy the address',
    copied: 'Copied to the clipboard',
    selected: 'The address is selected: copy it with the keyboard.',
    done: 'I’ve added it',
    where: [
      ['Google Calendar', 'On a computer: Other calendars › + › From URL'],
      ['Outlook', 'Add calendar › Subscribe from web'],
      ['iPhone and Mac', 'Calendar › add a subscription calendar'],
    ],
  },
  active: 'Your private address',
  made: (day) => `Created on ${day}`,
  read: (moment) => `Last read: ${moment}`,
  unread: 'No calendar has read it yet',
  delay: 'Your calendar decides when to refresh, and can take hours. For last-minute changes, go by the emails.',
  revoke: {
    button: 'Revoke',
    title: 'Revoke the address?',
    text: 'Calendars that use it stop updating, but may keep what they have already read: remove it there too. You can create a new one straight away.',
    done: 'Address revoked',
    failed: 'The address was not revoked.',
  },
};
