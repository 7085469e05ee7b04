import { defineMessages } from '@/lib/i18n';

export const useSigningMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
