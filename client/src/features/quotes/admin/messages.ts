import { defineMessages } from '@/lib/i18n';

export const useQuoteAdminMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
