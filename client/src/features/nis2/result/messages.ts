import { defineMessages } from '@/lib/i18n';

export const useResultMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
