import { defineMessages } from '@/lib/i18n';

export const useArticleAdminMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
