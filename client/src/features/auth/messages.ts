import { defineMessages } from '@/lib/i18n';

export const useAuthMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
