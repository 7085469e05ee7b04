import type { it } from './settings-messages.it';

export const en: typeof it = {
  save: 'Save',
  discard: 'Discard changes',
  unsaved: 'Unsaved changes',
  saved: { title: 'Settings saved', description: 'They take effect within a few seconds.' },
  inEnglish: (label) => `${label} in English`,
  failure: 'The settings were not saved.',
};
