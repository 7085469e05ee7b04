import { defineMessages } from '@/lib/i18n';

export const useHomeMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
