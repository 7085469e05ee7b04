import { defineMessages } from '@/lib/i18n';

export const useSalesFiguresMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
