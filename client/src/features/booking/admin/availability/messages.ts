import { defineMessages } from '@/lib/i18n';

export const useAvailabilityMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
