import { defineMessages } from '@/lib/i18n';

export const useOfferMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
