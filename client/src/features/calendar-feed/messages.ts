import { defineMessages } from '@/lib/i18n';

export const useCalendarFeedMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
