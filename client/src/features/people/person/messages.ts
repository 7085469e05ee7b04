import { defineMessages } from '@/lib/i18n';

export const usePersonMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
