import { defineMessages } from '@/lib/i18n';

export const useOwnBookingMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
