import { defineMessages } from '@/lib/i18n';

export const useAnalyticsMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
