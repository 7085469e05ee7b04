import { defineMessages } from '@/lib/i18n';

export const useLegalMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
