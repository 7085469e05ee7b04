import { defineMessages } from '@/lib/i18n';

export const useCalendarMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
