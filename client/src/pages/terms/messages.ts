import { defineMessages } from '@/lib/i18n';

export const useTermsMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
