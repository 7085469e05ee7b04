import { defineMessages } from '@/lib/i18n';

export const useSocMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
