import { defineMessages } from '@/lib/i18n';

export const useBookingAdminMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
