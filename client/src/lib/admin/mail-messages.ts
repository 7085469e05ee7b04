import { defineMessages } from '../i18n';

export const useUnsentMailMessages = defineMessages({
  it: () => import('./mail-messages.it'),
  en: () => import('./mail-messages.en'),
});
