import { defineMessages } from '@/lib/i18n';

export const useBusyCalendarMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
