import { defineMessages } from '@/lib/i18n';

export const useCareerAdminMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
