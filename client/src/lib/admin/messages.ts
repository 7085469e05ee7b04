import { defineMessages } from '@/lib/i18n';

export const useAdminMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
