import { defineMessages } from '@/lib/i18n';

export const useCalendarAdminMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
