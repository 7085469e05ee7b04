import { defineMessages } from '@/lib/i18n';

export const useDealMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
