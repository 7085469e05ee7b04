import { defineMessages } from '../i18n';

export const useSavingMessages = defineMessages({
  it: () => import('./settings-messages.it'),
  en: () => import('./settings-messages.en'),
});
