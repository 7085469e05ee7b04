import { defineMessages } from '@/lib/i18n';

export const usePartnershipMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
