import { defineMessages } from '@/lib/i18n';

export const usePrivacyMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
