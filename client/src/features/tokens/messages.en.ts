import type { it } from './messages.it';

export const en: typeof it = {
  intro:
    'A token lets a program, such as your accounting software or a script, work in your name. It can do no more than you can, and can’t manage the team or sign-in.',
  form: {
    name: 'Token name',
    nameHint: 'The program that will use it, so that you know it in the list.',
    nameMissing: 'Give the token a name.',
    readOnly: 'Read-only',
    readOnlyHint: 'Reads and exports data, but changes nothing.',
    create: 'Create token',
    failed: 'The token was not created.',
  },
  fresh: {
    title: (name) => `The token “${name}” is ready`,
    warning: 'Copy it now and keep it as you would a password: it won’t be shown again.',
    copy: 'Copy the token',
    copied: 'Copied to the clipboard',
    selected: 'The token is selected: copy it with the keyboard.',
    example: 'To try it from a terminal:',
    done: 'I’ve saved it',
  },
  list: {
    label: 'Existing tokens',
    readOnly: 'Read-only',
    inactive: 'No longer valid',
    restored: 'A backup doesn’t keep tokens: revoke it and create a new one.',
    made: (day) => `Created on ${day}`,
    madeBy: (day, member) => `Created by ${member} on ${day}`,
    used: (moment) => `Last used: ${moment}`,
    unused: 'Never used',
  },
  revoke: {
    button: 'Revoke',
    named: (name) => `Revoke ${name}`,
    title: 'Revoke the token?',
    text: (name) => `Programs that use “${name}” lose their access at once. This can’t be undone.`,
    done: 'Token revoked',
    failed: 'The token was not revoked.',
  },
};
