import { defineMessages } from '@/lib/i18n';

export const useTokenMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
