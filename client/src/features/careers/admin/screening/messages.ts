import { defineMessages } from '@/lib/i18n';

export const useScreeningMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
