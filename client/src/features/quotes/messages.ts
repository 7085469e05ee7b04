import { defineMessages } from '@/lib/i18n';

export const useQuoteMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
