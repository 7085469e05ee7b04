import { defineMessages } from '@/lib/i18n';

export const useOfferAdminMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
