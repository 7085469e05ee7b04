import { defineMessages } from '@/lib/i18n';

export const useVaptMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
