import { defineMessages } from '@/lib/i18n';

export const usePrivacyDeskMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
