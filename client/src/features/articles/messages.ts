import { defineMessages } from '@/lib/i18n';

export const useArticleMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
