import { defineMessages } from '@/lib/i18n';

export const useConsentMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
