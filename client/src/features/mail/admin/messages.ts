import { defineMessages } from '@/lib/i18n';

export const useMailMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
