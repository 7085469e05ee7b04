import { defineMessages } from '@/lib/i18n';

export const useContactAdminMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
