import { defineMessages } from '@/lib/i18n';

export const useTextsMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
