import { defineMessages } from '@/lib/i18n';

export const useContactMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
