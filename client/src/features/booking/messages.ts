import { defineMessages } from '@/lib/i18n';

export const useBookingMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
