import { defineMessages } from '@/lib/i18n';

export const usePasskeyMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
